import { lossesOf, teamsToTell } from './affected-teams';
import { sheetName } from './format';
import { describeGame, isSettled, nameOf, teamsIn, titleOf, type Game } from './game';
import type { GameDay } from './game-day';
import { dayName, endOfPlay, iceDayAt, timeName, timeWithin, type Viewpoint } from './ice-days';
import { countOf, joinWords, listOf } from './names';
import { isSetByHand } from './planning/bookings';
import { newlyInARow } from './planning/moves';

export interface Difference {
  game: string;
  from: string;
  to: string;
}

/** When one day's play ends, before and after. Null stands for no games. */
interface DayEnd {
  /** "Saturday", or "The day" if there is only one. */
  day: string;
  from: string | null;
  to: string | null;
  change: 'later' | 'sooner' | 'none';
  /** The end of its hours, if the day would newly run past that. */
  pastHours: string | null;
}

/** What differs between two states of a draw. Every preview, receipt and undo question shows this. */
export interface Comparison {
  /** Who loses a game, and where champions would be named on uneven games. These are read first. */
  losses: string[];
  /** Other times, sheets or lengths. */
  moves: Difference[];
  /** The named breaks that move, come or go. */
  breaks: Difference[];
  /** Other teams in a game, a result entered or cleared, a game added, dropped or called off. */
  outcomes: Difference[];
  /** The teams whose games still to play have changed, the one that plays soonest first. */
  tell: string[];
  /** The teams that a move gives one game straight after another. */
  twiceInARow: string[];
  /** For each day that ends at another time, or has a game that moves. */
  ends: DayEnd[];
  /** Such as "Elk champions: Ice Hogs", where that is new. */
  champions: string[];
}

const NO_GAME = 'no game';

export function compareDays(before: GameDay, after: GameDay, viewpoint: Viewpoint): Comparison {
  const moves: Difference[] = [];
  const outcomes: Difference[] = [];
  const moved: Game[] = [];
  const affected: Game[] = [];
  const [oldGames, newGames] = [byId(before), byId(after)];
  const place = ({ takesIce, start, sheet, minutes }: Game, showsLength: boolean): string => {
    if (!takesIce) return 'no ice';
    const length = showsLength ? `, ${minutes} min` : '';
    return `${timeName(viewpoint, after.ice, start)}, ${sheetName(viewpoint.content, sheet)}${length}`;
  };

  for (const [id, game] of new Map([...newGames, ...oldGames, ...newGames])) {
    const [was, now] = [oldGames.get(id), newGames.get(id)];
    const isMoved = now?.takesIce && !isSettled(now) && iceTimeKey(was) !== iceTimeKey(now);
    if (isMoved) moved.push(now);
    if (!was || !now) {
      const text = game.entered ? describeGame(game) : place(game, false);
      outcomes.push({ game: nameOf(game), from: was ? text : NO_GAME, to: now ? text : NO_GAME });
    } else {
      const [from, to] = [outcomeOf(was), outcomeOf(now)];
      if (from !== to && resultKey(was) !== resultKey(now))
        outcomes.push({ game: titleOf(game), from, to });
      const showsLength = was.minutes !== now.minutes;
      const mark = leavesHandSetTime(was, now) ? ' (set by hand)' : '';
      if (isMoved)
        moves.push({
          game: nameOf(now),
          from: place(was, showsLength) + mark,
          to: place(now, showsLength),
        });
    }
    const isDropped = was && !isSettled(was) && (!now || (!now.takesIce && !now.entered));
    const hasOtherTeams =
      was && now && !isSettled(now) && teamsIn(was).some((team) => !teamsIn(now).includes(team));
    if (isMoved || isDropped || hasOtherTeams) affected.push(game, was ?? game);
  }

  const crowned = championsOf(before).map(({ key }) => key);
  return {
    losses: lossesOf(before, after),
    moves,
    breaks: breakDifferences(before, after, viewpoint),
    outcomes,
    tell: teamsToTell(affected, before, after, viewpoint.time),
    twiceInARow: newlyInARow(moved, before.games, after.games),
    ends: endsOf(before, after, moved, viewpoint),
    champions: championsOf(after).flatMap(({ key, line }) => (crowned.includes(key) ? [] : line)),
  };
}

function leavesHandSetTime(was: Game, now: Game): boolean {
  const wasThere = isSetByHand(was) && was.start === was.notBefore;
  return wasThere && now.start !== was.start && now.notBefore === was.notBefore;
}

function breakDifferences(before: GameDay, after: GameDay, viewpoint: Viewpoint): Difference[] {
  const names = new Map([...before.breaks, ...after.breaks].map(({ id, name }) => [id, name]));
  return [...names].flatMap(([id, name]) => {
    const [from = '', to = ''] = [before, after].map(({ breaks, ice }) => {
      const pause = breaks.find((one) => one.id === id);
      if (!pause) return 'no break';
      const sheet = pause.sheet ? `, ${sheetName(viewpoint.content, pause.sheet)}` : '';
      return `${timeName(viewpoint, ice, pause.start)}${sheet}, ${pause.minutes} min`;
    });
    return from === to ? [] : { game: name, from, to };
  });
}

function endsOf(before: GameDay, after: GameDay, moved: Game[], viewpoint: Viewpoint): DayEnd[] {
  return after.ice.flatMap(({ index, end }): DayEnd[] => {
    const [from, to] = [endOfPlay(before, index), endOfPlay(after, index)];
    const hasMoves = moved.some(({ start }) => iceDayAt(after.ice, start).index === index);
    if (from === to && !hasMoves) return [];
    const text = (time: number | null): string | null =>
      time === null ? null : timeWithin(viewpoint, index, time);
    const change = from === to ? 'none' : (to ?? 0) > (from ?? 0) ? 'later' : 'sooner';
    const isLate = change === 'later' && after.format.days.length > 0 && (to ?? 0) > end;
    const day = dayName(viewpoint, after.ice, index);
    return [{ day, from: text(from), to: text(to), change, pastHours: isLate ? text(end) : null }];
  });
}

function championsOf({ divisions }: GameDay): { key: string; line: string }[] {
  return divisions.flatMap(({ division, name, cups, champion }) =>
    (cups.length > 0 ? cups : [{ name: '', champion }]).flatMap((cup, index) => {
      if (!cup.champion) return [];
      const title = joinWords(name, cup.name);
      return {
        key: [division, index, cup.champion.team].join(),
        line: `${title ? `${title} champions` : 'Champions'}: ${cup.champion.name}`,
      };
    }),
  );
}

/** "28 games move. The day ends at 7:50 PM, not 4:20 PM." Empty if neither is so. */
export function comparisonSummary(comparison: Comparison): string {
  const { length } = comparison.moves;
  const count = length > 0 && `${countOf(length, 'game')} ${length === 1 ? 'moves' : 'move'}.`;
  return [count, endsSummary(comparison)].filter(Boolean).join(' ');
}

export function endsSummary({ ends }: Comparison): string {
  return ends
    .map(({ day, from, to, change }) => {
      if (to === null) return `${day} has no games.`;
      if (change === 'none') return `${day} still ends at ${to}.`;
      return `${day} ends at ${to}${from === null ? '' : `, not ${from}`}.`;
    })
    .join(' ');
}

export function endsLater({ ends }: Comparison): boolean {
  return ends.some(({ change }) => change === 'later');
}

/** "Ice Hogs and Mallards would play twice in a row." Empty for no team. */
export function twiceInARowText(teams: string[]): string {
  if (teams.length === 0) return '';
  const who = teams.length > 4 ? countOf(teams.length, 'team') : listOf(teams, 'and');
  return `${who} would play twice in a row.`;
}

export function tellText({ tell }: Comparison): string {
  return tell.length > 0 ? `Tell ${tell.join(', ')}.` : '';
}

/** A comparison as lines of text, for the command line and an import's preview. */
export function comparisonLines(comparison: Comparison): string[] {
  const { losses, moves, breaks, outcomes, champions, twiceInARow } = comparison;
  return [
    ...losses,
    comparisonSummary(comparison),
    ...champions,
    twiceInARowText(twiceInARow),
    tellText(comparison),
    ...[...breaks, ...moves, ...outcomes].map(
      ({ game, from, to }) => `${game}: ${from} becomes ${to}.`,
    ),
  ].filter(Boolean);
}

function byId({ games }: GameDay): Map<string, Game> {
  return new Map(games.map((game) => [game.id, game]));
}

function outcomeOf(game: Game): string {
  return game.status === 'called-off' ? 'called off' : describeGame(game);
}

/** The same for a game whose teams only changed their names, or their sides. */
function resultKey({ home, away, status }: Game): string {
  const sides = [home, away].map(({ team, entrant, goals, won }) =>
    JSON.stringify([team ?? entrant, goals, won]),
  );
  return [status, ...sides.sort()].join();
}

function iceTimeKey(game: Game | undefined): string {
  return game?.takesIce ? [game.start, game.sheet, game.minutes].join() : '';
}
