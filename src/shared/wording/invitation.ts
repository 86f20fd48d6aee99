import { shownName, type DivisionId } from '../../tournament/division';
import { countOf, nameKey } from '../../tournament/names';
import { stages } from '../../tournament/pairings';
import { roundsOf, type ListedGame } from '../../tournament/timetable';
import type { DivisionInfo } from '../content';
import { defaultEntries } from '../settings/default-divisions';
import { playDays } from './dates';
import type { EventFacts } from './event-facts';
import type { HeadingWords } from './heading';

/** Any text but `teams` may be empty. */
export interface DivisionInvitation {
  division: DivisionId;
  /** Empty if it is the only one. */
  name: string;
  description: string;
  /** "4 to 12 teams" */
  teams: string;
  /** "Limited spots" */
  entry: string;
  /** "Plays on Saturday", if it does not play on every day. */
  when: string;
  /** "Playing for: Gold Cup, Silver Cup" */
  cups: string;
  /** "6 preliminary games, 2 semifinals, 1 final" */
  games: string;
}

interface InvitationWords extends HeadingWords {
  divisions: DivisionInvitation[];
}

export function invitationWords({ content, date, slots, isInviting }: EventFacts): InvitationWords {
  const days = playDays(date, slots);
  const divisions = content.divisions.map((own): DivisionInvitation => {
    const isOwn = ({ division }: ListedGame): boolean => division === own.id;
    const ownDays = days.filter(({ rounds }) => rounds.some(({ games }) => games.some(isOwn)));
    const weekdays = ownDays.length < days.length ? ownDays.map(({ weekday }) => weekday) : [];
    const games = roundsOf(slots).flatMap((round) => round.games.filter(isOwn));
    const cups = own.cups.filter((cup) => games.some(({ cupName }) => cupName === cup));
    return {
      division: own.id,
      name: shownName(content.divisions, own.id),
      description: own.description,
      teams: teamRange(own),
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

export function teamRange({ minTeams, maxTeams }: DivisionInfo): string {
  return minTeams === maxTeams ? `${maxTeams} teams` : `${minTeams} to ${maxTeams} teams`;
}

function gamesText(games: ListedGame[]): string {
  const hasPlayoffs = games.some(({ stage }) => stage !== 'preliminary');
  const nouns: Partial<Record<ListedGame['stage'], string>> = {
    preliminary: hasPlayoffs ? 'preliminary game' : 'game',
    'round of 16': 'round-of-16 game',
  };
  return stages
    .flatMap((stage) => {
      const { length } = games.filter((game) => game.stage === stage);
      return length > 0 ? countOf(length, nouns[stage] ?? stage) : [];
    })
    .join(', ');
}
