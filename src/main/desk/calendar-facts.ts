import { TOURNAMENT_ENTRY } from '../../shared/calendar-ids';
import type { Content } from '../../shared/content';
import { eventDays, spanOf } from '../../shared/wording/dates';
import { dayOf, type Situation } from '../../tournament/actions/change';
import { sheetName } from '../../tournament/format';
import { teamsIn } from '../../tournament/game';
import type { EntryFacts } from '../calendar-sequences';

/** What decides the calendar entries in the QR codes, once there is a schedule. */
export function calendarFacts(situation: Situation<Content>): EntryFacts | undefined {
  const { season, content, tournament } = situation;
  if (!season.draw) return undefined;
  const { games, slots } = dayOf(situation);
  const byTeam: Record<string, unknown[]> = {};
  for (const game of games.filter(({ takesIce }) => takesIce)) {
    const { start, end, sheet, home, away } = game;
    const facts = [start, end, sheetName(content, sheet), [home.name, away.name].sort()];
    for (const team of teamsIn(game)) (byTeam[team] ??= [tournament]).push(facts);
  }
  const hours = spanOf(eventDays(tournament, slots));
  return { [TOURNAMENT_ENTRY]: [content.title, tournament, hours], ...byTeam };
}
