import { shownName, type DivisionId } from '../../tournament/division';
import { countOf, nameKey } from '../../tournament/names';
import { isPlayoff, stages } from '../../tournament/pairings';
import { roundsOf, type ListedGame } from '../../tournament/timetable';
import { defaultEntries } from '../settings/default-divisions';
import { eventDays } from './dates';
import type { EventFacts } from './event-facts';
import { fieldsOf } from './format';
import type { HeadingWords } from './heading';

/** Any text but `teams` may be empty. */
export interface DivisionInvitation {
  division: DivisionId;
  /** Empty if there is only one division. */
  name: string;
  description: string;
  /** "4 to 12 teams" */
  teams: string;
  /** "Limited spots" */
  entry: string;
  /** "Plays on Saturday", if the division does not play on every day. */
  when: string;
  /** "Playing for: Gold Cup, Silver Cup" */
  cups: string;
  /** "6 preliminary games, 2 semifinals, 1 final" */
  games: string;
}

interface InvitationWords extends HeadingWords {
  divisions: DivisionInvitation[];
}

export function invitationWords(facts: EventFacts): InvitationWords {
  const { content, date, slots, isInviting } = facts;
  const days = eventDays(date, slots);
  const divisions = fieldsOf(facts).map((own): DivisionInvitation => {
    const isOwn = ({ division }: ListedGame): boolean => division === own.id;
    const ownDays = days.filter(({ rounds }) => rounds.some(({ games }) => games.some(isOwn)));
    const weekdays = ownDays.length < days.length ? ownDays.map(({ weekday }) => weekday) : [];
    const games = roundsOf(slots).flatMap((round) => round.games.filter(isOwn));
    const cups = cupNamesIn(games);
    return {
      division: own.id,
      name: shownName(content.divisions, own.id),
      description: own.description,
      teams: own.teams,
      entry: (isInviting && defaultEntries.get(nameKey(own.name))) || '',
      when: weekdays.length > 0 ? `Plays on ${weekdays.join(' and ')}` : '',
      cups: cups.length > 0 ? `Playing for: ${cups.join(', ')}` : '',
      games: gamesText(games),
    };
  });

  if (!isInviting) return { eyebrow: 'Tournament details', heading: 'Who plays', divisions };
  const choice = divisions.every(({ entry }) => entry) ? 'pace' : 'division';
  const heading = divisions.length > 1 ? `Bring a team. Pick your ${choice}.` : 'Bring a team.';
  return { eyebrow: 'You’re invited', heading, divisions };
}

function cupNamesIn(games: ListedGame[]): string[] {
  const inOrder = games.toSorted((a, b) => (a.cup ?? 0) - (b.cup ?? 0));
  return [...new Set(inOrder.map(({ cupName }) => cupName))].filter(Boolean);
}

function gamesText(games: ListedGame[]): string {
  const hasPlayoffs = games.some(isPlayoff);
  const nouns: Partial<Record<ListedGame['stage'], string>> = {
    preliminary: hasPlayoffs ? 'preliminary game' : 'game',
    playoff: 'playoff game',
    'round of 16': 'round-of-16 game',
  };
  return stages
    .flatMap((stage) => {
      const { length } = games.filter((game) => game.stage === stage);
      return length > 0 ? countOf(length, nouns[stage] ?? stage) : [];
    })
    .join(', ');
}
