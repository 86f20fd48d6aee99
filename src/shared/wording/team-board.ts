import { dayIndexOf } from '../../tournament/days';
import type { DivisionId } from '../../tournament/division';
import { sheetName } from '../../tournament/format';
import type { Game } from '../../tournament/game';
import type { GameDay } from '../../tournament/game-day';
import { stateAt } from '../../tournament/game-state';
import { joinWords } from '../../tournament/names';
import { outlookOf } from '../../tournament/outlook';
import type { TeamId } from '../../tournament/pairings';
import { liveStartText, shortDate, type GameTag, type LiveContext } from './game-notes';
import { gameName } from './games';
import type { HeadingWords } from './heading';
import { holdUpCause } from './hold-ups';
import { sidesOf } from './results';
import { endingWords, THANKS, titleWonBy } from './team-endings';

interface ListedTeam {
  team: TeamId;
  name: string;
  division: DivisionId;
}

interface RowWords {
  /** A time, or what stands in for one. */
  lead: string;
  tone: 'game' | 'good' | 'open' | 'urgent' | 'over';
  /** The opponent, or what the lead leaves unsaid. */
  detail: string;
  sheet?: string;
  /** Given where a weekday could be any week's. */
  date?: string;
  tag?: GameTag;
}

export type BoardRow = ListedTeam & RowWords;

/** On a board of several screenfuls, the eyebrow says which teams this one has: "Teams A to H". */
export function boardWords(rows: BoardRow[], isPart: boolean): HeadingWords {
  const [first, last] = [rows[0], rows.at(-1)].map((row) =>
    Array.from(row?.name ?? '')[0]?.toUpperCase(),
  );
  const letters = first === last ? `Teams: ${first}` : `Teams ${first} to ${last}`;
  return { eyebrow: isPart ? letters : 'All teams', heading: 'Your next game' };
}

/** Every team of the draw, from A to Z. */
export function teamsByName({ divisions }: GameDay): ListedTeam[] {
  const alphabet = new Intl.Collator('en-US', { numeric: true });
  return divisions
    .flatMap(({ division, pools }) =>
      pools.flatMap(({ rows }) => rows.map(({ team, name }) => ({ team, name, division }))),
    )
    .sort((a, b) => alphabet.compare(a.name, b.name));
}

export function boardRows(live: LiveContext): BoardRow[] {
  return teamsByName(live.day).map((listed) => ({ ...listed, ...rowWords(listed.team, live) }));
}

function rowWords(team: TeamId, live: LiveContext): RowWords {
  const { content, day, time } = live;
  const outlook = outlookOf(day, team, time);
  switch (outlook.kind) {
    case 'on-ice':
    case 'to-come': {
      const { game } = outlook;
      const where = { sheet: sheetName(content, game.sheet), detail: matchText(game, team) };
      if (outlook.kind === 'on-ice')
        return { ...where, lead: 'Now', tone: 'good', tag: 'On the ice' };
      const isFarOff = dayIndexOf(game.start) - dayIndexOf(time) > (time < 0 ? 1 : 3);
      return {
        ...where,
        lead: liveStartText(live, game.start, 'weekday'),
        tone: 'game',
        ...(isFarOff && { date: shortDate(live.date, game.start) }),
        ...(game.isMoved && { tag: 'Moved' }),
      };
    }
    case 'awaiting-teams': {
      const cause = holdUpCause(day, outlook.game).toLowerCase();
      return { ...TO_THE_DESK, detail: `${gameName(outlook.game)}: ${cause}`, tag: 'Held up' };
    }
    case 'awaiting-score':
      return { ...TO_THE_DESK, detail: `Score needed: vs ${sidesOf(outlook.game, team)[1].name}` };
    case 'toss':
      return { ...TO_THE_DESK, detail: 'A coin toss decides your place' };
    case 'qualified':
      return { lead: 'In the playoffs', tone: 'good', detail: playoffsText(outlook.first, live) };
    case 'may-qualify': {
      const detail = `${playoffsText(outlook.first, live)}, if you qualify`;
      return { lead: 'Not decided yet', tone: 'open', detail };
    }
    case 'champion':
      return { lead: 'Champions', tone: 'game', detail: titleWonBy(team, day) };
    case 'withdrawn':
      return { lead: 'Withdrawn', tone: 'over', detail: '' };
    case 'missed-cut':
      return { lead: 'Out of the playoffs', tone: 'over', detail: `No more games. ${THANKS}` };
    case 'done': {
      const { medal, story } = endingWords(team, day);
      return {
        lead: medal ?? 'No more games',
        tone: medal ? 'open' : 'over',
        detail: story || THANKS,
      };
    }
  }
}

const TO_THE_DESK = { lead: 'Go to the desk', tone: 'urgent' } as const;

/** "vs Owls", or "Otter Cup semifinal vs Winner QF2". */
function matchText(game: Game, team: TeamId): string {
  return joinWords(gameName(game), 'vs', sidesOf(game, team)[1].name);
}

function playoffsText(first: Game, live: LiveContext): string {
  if (stateAt(first, live.time) !== 'to-come') return 'You play once the missing results are in';
  return `You play ${liveStartText(live, first.start)} or later`;
}
