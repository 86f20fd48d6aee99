import type { Division } from '../division';
import type { TournamentTime } from '../format';
import { gameDay, type GameDay } from '../game-day';
import { gamesThatAre, playoffsHaveBegun } from '../game-state';
import { countOf } from '../names';
import { divisionNames, type Fixture } from '../pairings';
import { playoffPairings } from '../playoffs';
import type { Draw, PublicTeam } from '../season';
import { replan } from './replan';

/** How the rest of the day is played. */
export interface Pace {
  gameMinutes: number;
  breakMinutes: number;
  skippedResurfacings?: Draw['skippedResurfacings'];
  /** At most so many teams, in each bracket that has not begun. */
  playoffPlaces?: number;
}

export interface FinishPlan {
  /** What to send with `finish-by`. */
  pace: Pace;
  end: TournamentTime;
  /** What it costs, such as "25-minute games". */
  changes: string[];
}

interface Standpoint {
  teams: PublicTeam[];
  divisions: Division[];
  draw: Draw;
  day: GameDay;
  time: TournamentTime;
}

/** The least that teams need to clear the ice and start the next game. */
export const SHORT_BREAK = 5;
const SHORTER_GAMES = [25, 20, 15, 12, 10];

/** For each size of bracket, largest first, the mildest pace that ends the day by that time. */
export function finishPlans(standpoint: Standpoint, by: TournamentTime): FinishPlan[] {
  const { draw, day, time } = standpoint;
  if (day.end <= by || gamesThatAre('to-come', day, time).length === 0) return [];
  const plans: FinishPlan[] = [];
  let gamesBefore = Infinity;
  for (const playoffPlaces of [undefined, 4, 2]) {
    const cut = withSmallerBrackets(standpoint, playoffPlaces);
    if (cut.draw.fixtures.length === gamesBefore) continue;
    gamesBefore = cut.draw.fixtures.length;
    for (const pace of pacesFor(draw)) {
      const { end } = hurried(cut, pace);
      if (end > by) continue;
      plans.push({
        pace: { ...pace, playoffPlaces },
        end,
        changes: costOf(standpoint, cut.day, pace),
      });
      // With games at full length, a smaller bracket has nothing more to offer.
      if (pace.gameMinutes === draw.format.gameMinutes) return plans;
      break;
    }
  }
  return plans;
}

export function withPace(standpoint: Standpoint, pace: Pace): { draw: Draw; changes: string[] } {
  const cut = withSmallerBrackets(standpoint, pace.playoffPlaces);
  return { draw: hurried(cut, pace).draw, changes: costOf(standpoint, cut.day, pace) };
}

/** Mildest first. */
function pacesFor({ format, skippedResurfacings: skipped }: Draw): Pace[] {
  const { gameMinutes } = format;
  const breakMinutes = Math.min(format.breakMinutes, SHORT_BREAK);
  const skips = [...new Set([skipped, skipped ?? 'until-finals', 'all'] as const)];
  const lengths = [gameMinutes, ...SHORTER_GAMES.filter((minutes) => minutes < gameMinutes)];
  return [
    { gameMinutes, breakMinutes: format.breakMinutes, skippedResurfacings: skipped },
    ...lengths.flatMap((minutes) =>
      skips.map((skippedResurfacings) => ({
        gameMinutes: minutes,
        breakMinutes,
        skippedResurfacings,
      })),
    ),
  ];
}

function hurried({ draw, day, time }: Standpoint, pace: Pace): ReturnType<typeof replan> {
  const { gameMinutes, breakMinutes, skippedResurfacings } = pace;
  const format = { ...draw.format, gameMinutes, breakMinutes };
  const paced = { ...draw, format, ...(skippedResurfacings && { skippedResurfacings }) };
  return replan(paced, day.games, { time, hurry: true });
}

function withSmallerBrackets(standpoint: Standpoint, places = Infinity): Standpoint {
  const { teams, draw, day, time } = standpoint;
  let { fixtures } = draw;
  for (const { division, playoffPlaces, bracket } of day.divisions) {
    const isDue = bracket.some(({ games }) => games.some(({ start }) => start <= time));
    if (playoffPlaces <= places || isDue || playoffsHaveBegun(day, division, time)) continue;
    const smaller = playoffPairings(division, { cup: 0, seedsAbove: 0, places, bronzeGame: false });
    fixtures = fixtures.flatMap((fixture): Fixture[] => {
      if (fixture.division !== division || fixture.stage === 'preliminary') return [fixture];
      const { keptTeams: _ofTheOldBracket, ...timed } = fixture;
      return smaller.flatMap((pairing) =>
        pairing.id === fixture.id ? { ...timed, ...pairing } : [],
      );
    });
  }
  if (fixtures === draw.fixtures) return standpoint;
  const cut = { ...draw, fixtures };
  return {
    ...standpoint,
    draw: cut,
    day: gameDay({ teams, draw: cut, divisions: standpoint.divisions }, day.rules),
  };
}

function costOf({ draw, day }: Standpoint, cut: GameDay, pace: Pace): string[] {
  const brackets = cut.divisions
    .filter(({ playoffPlaces }, index) => playoffPlaces !== day.divisions[index]?.playoffPlaces)
    .map(
      ({ division, playoffPlaces }) =>
        `${countOf(playoffPlaces, 'team')} in the ${divisionNames[division]} playoffs`,
    );
  const skips = { 'until-finals': 'No resurfacing until the finals', all: 'No more resurfacing' };
  const skipped = pace.skippedResurfacings;
  const costs = [
    pace.gameMinutes !== draw.format.gameMinutes && `${pace.gameMinutes}-minute games`,
    pace.breakMinutes !== draw.format.breakMinutes && `${pace.breakMinutes}-minute breaks`,
    skipped && skipped !== draw.skippedResurfacings && skips[skipped],
    ...brackets,
  ].filter((cost) => typeof cost === 'string');
  return costs.length > 0 ? costs : ['Games move up into empty ice'];
}
