import { formatTime } from './calendar';
import { sheetName, type Settings, type TournamentTime } from './format';
import { describeGame, isSettled, nameOf, teamsIn, titleOf, type Game } from './game';
import type { GameDay } from './game-day';
import { countOf } from './names';
import { divisionNames } from './pairings';

export interface Difference {
  game: string;
  from: string;
  to: string;
}

/** What differs between two states of one day. Every preview, receipt and undo question shows it. */
export interface Comparison {
  /** Other times, sheets or lengths. */
  moves: Difference[];
  /** Other teams in a game, a result entered or cleared, a game dropped or called off. */
  outcomes: Difference[];
  /** The teams whose games still to play have changed, the one that plays soonest first. */
  tell: string[];
  end: { from: TournamentTime; to: TournamentTime };
  /** Such as "Tomcat champions: Ice Hogs", where that is new. */
  champions: string[];
}

export function compareDays(
  before: GameDay,
  after: GameDay,
  settings: Pick<Settings, 'schedule'>,
): Comparison {
  const moves: Difference[] = [];
  const outcomes: Difference[] = [];
  const affected: Game[] = [];
  for (const id of new Set([...after.games, ...before.games].map((game) => game.id))) {
    const [was, now] = [before, after].map(({ games }) => games.find((game) => game.id === id));
    const game = now ?? was;
    if (!game) continue;
    const [from, to] = [outcomeOf(was), outcomeOf(now)];
    const isRenamed = was && now && essenceOf(was) === essenceOf(now);
    if (from !== to && !isRenamed) outcomes.push({ game: titleOf(game), from, to });
    const isMoved = now?.takesIce && !isSettled(now) && was && iceTimeOf(was) !== iceTimeOf(now);
    if (isMoved) {
      const showsLength = was.minutes !== now.minutes;
      moves.push({
        game: nameOf(now),
        from: whenAndWhere(was, showsLength, settings),
        to: whenAndWhere(now, showsLength, settings),
      });
    }
    const isDropped = was && !isSettled(was) && (!now || (!now.takesIce && !now.entered));
    const hasOtherTeams =
      was && now && !isSettled(now) && teamsIn(was).some((team) => !teamsIn(now).includes(team));
    if (isMoved || isDropped || hasOtherTeams) affected.push(game, was ?? game);
  }
  const champions = after.divisions.flatMap(({ division, champion }, index) =>
    champion && champion.team !== before.divisions[index]?.champion?.team
      ? `${divisionNames[division]} champions: ${champion.name}`
      : [],
  );
  const gone = after.divisions.flatMap(({ pools }) =>
    pools.flatMap(({ rows }) => rows.flatMap((row) => (row.hasLeft ? row.team : []))),
  );
  const sides = affected.flatMap(({ home, away }) => [home, away]);
  const tell = sides.flatMap(({ team, name }) => (team && !gone.includes(team) ? name : []));
  return {
    moves,
    outcomes,
    tell: [...new Set(tell)],
    end: { from: before.end, to: after.end },
    champions,
  };
}

/** "28 games move. The day ends at 7:50 PM, not 4:20 PM." Empty if neither is so. */
export function comparisonSummary({ moves, end }: Comparison): string {
  const count =
    moves.length > 0 &&
    `${countOf(moves.length, 'game')} ${moves.length === 1 ? 'moves' : 'move'}.`;
  const ending =
    end.from === end.to
      ? count && `The day still ends at ${formatTime(end.to)}.`
      : `The day ends at ${formatTime(end.to)}, not ${formatTime(end.from)}.`;
  return [count, ending].filter(Boolean).join(' ');
}

/** All of it as lines of text, for the command line and an import's preview. */
export function comparisonLines(comparison: Comparison): string[] {
  const { moves, outcomes, tell, champions } = comparison;
  const differences = [...moves, ...outcomes].map(
    ({ game, from, to }) => `${game}: ${from} becomes ${to}.`,
  );
  const toTell = tell.length > 0 ? `Tell ${tell.join(', ')}.` : '';
  return [comparisonSummary(comparison), ...champions, toTell, ...differences].filter(Boolean);
}

function outcomeOf(game: Game | undefined): string {
  if (!game) return 'no game';
  return game.status === 'called-off' ? 'called off' : describeGame(game);
}

/** The same for a game whose teams only changed their names, or their sides. */
function essenceOf({ home, away, status }: Game): string {
  const sides = [home, away].map(({ team, goals, won }) => `${team} ${goals} ${won}`);
  return [status, ...sides.sort()].join();
}

function iceTimeOf({ takesIce, start, sheet, minutes }: Game): string {
  return takesIce ? [start, sheet, minutes].join() : '';
}

function whenAndWhere(
  { takesIce, start, sheet, minutes }: Game,
  showsLength: boolean,
  settings: Pick<Settings, 'schedule'>,
): string {
  if (!takesIce) return 'no ice';
  return `${formatTime(start)}, ${sheetName(settings, sheet)}${showsLength ? `, ${minutes} min` : ''}`;
}
