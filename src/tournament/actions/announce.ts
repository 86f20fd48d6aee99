import type { Change, Situation } from './change';
import type { ActionOf } from './schema';

export function announce({ season, now }: Situation, { text }: ActionOf<'announce'>): Change {
  const { announcedOn: _earlier, ...rest } = season;
  if (!text) return { season: { ...rest, announcement: null }, what: 'Clear the announcement' };
  return {
    season: { ...rest, announcement: text, announcedOn: now.date },
    what: `Announce "${text}"`,
  };
}
