import { MIDNIGHT } from '../calendar';
import { iceHours, type TimeSpan } from '../days';
import { findDivision, type Division, type DivisionId } from '../division';
import type { DayFormat } from '../format';
import { preliminaryLabel, type Fixture, type Pairing, type Pool } from '../pairings';
import { bracketsOf, playoffPairings } from '../playoffs';
import type { Draw } from '../season';
import { planDay, type DayPlan } from './day-plan';
import { homeTeams } from './home-teams';
import { interleaved, meetingsOf, teamsWithExtraGame, type Meeting } from './meetings';
import { isSmallField, preliminaryRounds, smallFieldRounds, withPlayoffs } from './rounds';
import type { Rest } from './rounds';

export interface FirstPlan extends Pick<Draw, 'fixtures' | 'resurfacings'> {
  /** For each day: its hours, and its games. A plan may run past them. */
  days: { hours: TimeSpan; games: number; end: number }[];
}

interface PlanInput {
  pools: Pool[];
  /** The divisions that have pools. */
  divisions: Division[];
  format: DayFormat;
}

/** With fewer sheets and no hours to go by, teams play twice in a row, to finish before dark. */
const SHEETS_FOR_REST = 3;

export function sheetNumbers(sheets: number): number[] {
  return Array.from({ length: sheets }, (_, index) => index + 1);
}

/** Every game for these pools, with its time and sheet. */
export function firstPlan(pools: Pool[], all: Division[], format: DayFormat): FirstPlan {
  const divisions = all.filter(({ id }) => pools.some(({ division }) => division === id));
  const field = { pools, divisions, format };
  const hours = iceHours(format);

  const even = planDays(field, 'even');
  // Only a short day before the last can make it worth filling the days before that one.
  const { days } = even.leftForLastDay > 0 && hours.length > 2 ? planDays(field, 'early') : even;
  return {
    fixtures: fixturesOf(days, field),
    resurfacings: days.flatMap(({ resurfacings }) => resurfacings),
    days: hours.map((span, index) => ({
      hours: span,
      games: days[index]?.rounds.flatMap(({ games }) => games).length ?? 0,
      end: days[index]?.end ?? 0,
    })),
  };
}

/** Preliminary games go on the days before the last, and reach into it only if they must. */
function planDays(
  field: PlanInput,
  spread: 'even' | 'early',
): { days: DayPlan[]; leftForLastDay: number } {
  const { pools, divisions, format } = field;
  const hours = iceHours(format);
  const lastDay = hours.length - 1;
  const meetingsIn = (wanted: (division: Division) => boolean): Meeting[] =>
    interleaved(
      divisions.filter(wanted).flatMap((one) => meetingsOf(poolsOf(one, pools), one.games)),
    );

  let left = meetingsIn(({ day }) => day === undefined);
  const days = hours.map((span, index): DayPlan => {
    const own = meetingsIn(({ day }) => day !== undefined && Math.min(day - 1, lastDay) === index);
    if (index === lastDay) return planWithMostRest(field, index, [...own, ...left]);

    const open = left.filter(
      ({ division }) => earliestStart(field, division, index) + format.gameMinutes <= span.end,
    );
    const share = spread === 'even' ? Math.ceil(left.length / (lastDay - index)) : left.length;
    const withFirst = (count: number): Meeting[] => [...own, ...open.slice(0, count)];
    const count = mostThatFit(
      Math.min(share, open.length),
      (count) => planOneDay(field, index, withFirst(count), 'nowhere').end <= span.end,
    );
    const today = withFirst(count);
    left = left.filter((meeting) => !today.includes(meeting));
    return planWithMostRest(field, index, today);
  });
  return { days, leftForLastDay: left.length };
}

/** The largest number up to `most` that fits, or else 0. */
export function mostThatFit(most: number, fits: (count: number) => boolean): number {
  if (fits(most)) return most;
  let [good, bad] = [0, most];
  while (bad - good > 1) {
    const middle = Math.floor((good + bad) / 2);
    if (fits(middle)) good = middle;
    else bad = middle;
  }
  return good;
}

/** Teams rest between games as far as the day's hours allow. */
function planWithMostRest(field: PlanInput, day: number, meetings: Meeting[]): DayPlan {
  const { days, sheets } = field.format;
  const end = iceHours(field.format)[day]?.end ?? 0;
  const rests: Rest[] = [
    ...(days.length > 0 ? (['everywhere'] as const) : []),
    ...(days.length > 0 || sheets >= SHEETS_FOR_REST ? (['in the preliminaries'] as const) : []),
  ];
  const tight = planOneDay(field, day, meetings, 'nowhere');
  for (const rest of tight.end <= end ? rests : []) {
    const plan = planOneDay(field, day, meetings, rest);
    if (plan.end <= end) return plan;
  }
  return tight;
}

function planOneDay(field: PlanInput, day: number, meetings: Meeting[], rest: Rest): DayPlan {
  const { pools, divisions, format } = field;
  const lastDay = Math.max(0, format.days.length - 1);
  const openings = new Set(divisions.map(({ id }) => earliestStart(field, id, day)));
  const blocks = [...openings].map((opens) => {
    const isInBlock = (id: DivisionId): boolean => earliestStart(field, id, day) === opens;
    const own = meetings.filter(({ division }) => isInBlock(division));
    const preliminaries =
      format.days.length === 0 && isSmallField(pools, divisions)
        ? smallFieldRounds(pools, format.sheets, rest)
        : preliminaryRounds(own, format.sheets, rest);
    const playoffs = divisions
      .filter((one) => isInBlock(one.id) && Math.min((one.day ?? Infinity) - 1, lastDay) === day)
      .flatMap((division) => playoffsOf(division, pools));
    return { opens, rounds: withPlayoffs(preliminaries, playoffs, format.sheets, rest) };
  });
  return planDay(blocks, format);
}

/** The earliest that a division may play on that day. */
function earliestStart({ divisions, format }: PlanInput, id: DivisionId, day: number): number {
  const { start = 0 } = findDivision(divisions, id);
  return Math.max(iceHours(format)[day]?.start ?? 0, day * MIDNIGHT + start);
}

function playoffsOf(division: Division, all: Pool[]): Pairing[] {
  const pools = poolsOf(division, all);
  const teams = pools.flatMap((pool) => pool.teams).length;
  return bracketsOf(division, teams).flatMap((one) => playoffPairings(division.id, one, pools));
}

function poolsOf({ id }: Division, pools: Pool[]): Pool[] {
  return pools.filter(({ division }) => division === id);
}

function fixturesOf(days: DayPlan[], { pools, divisions, format }: PlanInput): Fixture[] {
  const placed = days
    .flatMap(({ rounds }) => rounds.filter(({ games }) => games.length > 0))
    .flatMap(({ start, games }, round) =>
      games.map((game, sheet) => ({ game, round: round + 1, sheet: sheet + 1, start })),
    );
  const meetings = placed.flatMap(({ game }) => ('teams' in game ? game : []));
  const homes = homeTeams(meetings);
  const extraGames = new Map(
    divisions
      .flatMap((division) => teamsWithExtraGame(poolsOf(division, pools), division.games))
      .map((team) => [meetings.findLast((one) => one.teams.includes(team) && !one.extraFor), team]),
  );

  const pairingOf = (meeting: Meeting): Pairing => {
    const { division, teams, extraFor = extraGames.get(meeting) } = meeting;
    const [home, away] = homes.get(meeting) === teams[0] ? teams : [teams[1], teams[0]];
    return {
      id: `game-${meetings.indexOf(meeting) + 1}`,
      division,
      stage: 'preliminary',
      label: preliminaryLabel(pools, teams),
      home: { team: home },
      away: { team: away },
      ...(extraFor && { extraFor }),
    };
  };
  return placed.map(({ game, round, sheet, start }) => ({
    ...('teams' in game ? pairingOf(game) : game),
    round,
    sheet,
    start,
    minutes: format.gameMinutes,
    published: { start, sheet },
    notBefore: start,
  }));
}
