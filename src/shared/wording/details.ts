import { formatDate, formatTime } from '../../tournament/calendar';
import { type DivisionId, findDivision } from '../../tournament/division';
import { divisions, type IsoDate } from '../../tournament/format';
import type { GameDay } from '../../tournament/game-day';
import { countOf } from '../../tournament/names';
import { divisionNames, stages } from '../../tournament/pairings';
import { roundsOf, type Slot } from '../../tournament/timetable';
import type { Content, DivisionInfo } from '../content';
import type { HeadingWords } from './heading';
import { tournamentCode } from './qr-links';
import { spanOf } from './schedule';

export interface DetailCard {
  name: string;
  lead: string;
  lines: string[];
}

export interface DetailsWords extends HeadingWords {
  /** The lines of `teams` are in the order of `divisions`. */
  cards: Record<'when' | 'where' | 'teams' | 'format', DetailCard>;
  calendar: { caption: string; event: string };
}

/** A published draw keeps its own sheets and game length, whatever the settings say later. */
export function detailsWords(
  content: Content,
  date: IsoDate,
  day: Slot[],
  drawn?: GameDay | null,
): DetailsWords {
  const { venue } = content;
  const schedule = drawn?.format ?? content.schedule;
  const fields =
    drawn?.divisions.map(({ pools }) => pools.flatMap(({ rows }) => rows).length) ??
    divisions.map((division) => findDivision(content.divisions, division).maxTeams);
  const gamesEach = new Set(fields.map((teams) => Math.min(teams - 1, 3)).sort((a, b) => a - b));
  const span = spanOf(day);
  return {
    eyebrow: 'Tournament details',
    heading: 'One day of 3v3 pond hockey',
    cards: {
      when: {
        name: 'When',
        lead: formatDate(date),
        lines: [`${formatTime(span.start)} to ${formatTime(span.end)}`],
      },
      where: {
        name: 'Where',
        lead: venue.name,
        lines: [venue.location, countOf(schedule.sheets, 'ice sheet')].filter(Boolean),
      },
      teams: {
        name: 'Teams',
        lead: 'Two divisions',
        lines: divisions.map(
          (division) =>
            `${divisionNames[division]}: ${teamRange(findDivision(content.divisions, division))}`,
        ),
      },
      format: {
        name: 'Format',
        lead: `${[...gamesEach].join(' or ')} games plus playoffs`,
        lines: [`${schedule.gameMinutes}-minute games`, 'Three players a side'],
      },
    },
    calendar: {
      caption: 'Add it to your calendar',
      event: tournamentCode({ content, date, slots: day }).text,
    },
  };
}

export interface InvitationWords extends HeadingWords {
  divisions: {
    division: DivisionId;
    name: string;
    description: string;
    teams: string;
    entry: string;
    games: string;
  }[];
}

const entries = {
  tomcat: 'First-come, first-served waitlist',
  tugboat: 'Limited spots',
};

export function invitationWords(content: Content, day: Slot[]): InvitationWords {
  return {
    eyebrow: 'You’re invited',
    heading: 'Bring a team. Pick your pace.',
    divisions: divisions.map((division) => ({
      division,
      name: divisionNames[division],
      description: findDivision(content.divisions, division).description,
      teams: teamRange(findDivision(content.divisions, division)),
      entry: entries[division],
      games: gamesOf(day, division),
    })),
  };
}

function teamRange({ minTeams, maxTeams }: DivisionInfo): string {
  return minTeams === maxTeams ? `${maxTeams} teams` : `${minTeams} to ${maxTeams} teams`;
}

/** "6 preliminary games, 2 semifinals, 1 final" */
function gamesOf(day: Slot[], division: DivisionId): string {
  const games = roundsOf(day).flatMap((round) => round.games);
  return stages
    .flatMap((stage) => {
      const { length } = games.filter((game) => game.division === division && game.stage === stage);
      return length ? countOf(length, stage === 'preliminary' ? 'preliminary game' : stage) : [];
    })
    .join(', ');
}
