import type { DivisionId } from '../division';
import type { Pool, TeamId } from '../pairings';

/** A preliminary game, before it has a time. */
export interface Meeting {
  division: DivisionId;
  teams: [TeamId, TeamId];
  /** A team that has all its games, and plays this one only so that its opponent gets one. */
  extraFor?: TeamId;
  /** The two teams play their games in the order of the list, which keeps their rematches far apart. */
  isInTurn?: true;
}

type Circle = Pick<Pool, 'division' | 'teams'>;

export function everyMeetingIn({ division, teams }: Circle): Meeting[] {
  return teams.flatMap((home, index) =>
    teams.slice(index + 1).map((away): Meeting => ({ division, teams: [home, away] })),
  );
}

/**
 * The lists of meetings that give each team of a division its `games`. A pool that is too small
 * plays crossover games, and a division that is too small plays rematches.
 */
export function meetingsOf(pools: Pool[], games: number): Meeting[][] {
  const whole = circlesOf(pools, games);
  const lists = whole.map((circle) => meetingsIn(circle, gamesWithin(circle, whole, games)));
  return [...lists, crossovers(whole, games)];
}

/** An odd number of teams cannot all play an odd number of games, so the last drawn plays one more. */
export function teamsWithExtraGame(pools: Pool[], games: number): TeamId[] {
  const circles = circlesOf(pools, games);
  return circles.flatMap((circle) =>
    (circle.teams.length * gamesWithin(circle, circles, games)) % 2 === 1
      ? circle.teams.slice(-1)
      : [],
  );
}

/** The groups within which games are paired: the pools, unless everyone meets everyone anyway. */
function circlesOf(pools: Pool[], games: number): Circle[] {
  const teams = pools.flatMap((pool) => pool.teams);
  return pools[0] && games >= teams.length - 1 ? [{ division: pools[0].division, teams }] : pools;
}

function gamesWithin({ teams }: Circle, circles: Circle[], games: number): number {
  return circles.length === 1 ? games : Math.min(games, teams.length - 1);
}

/** With more games than opponents, the meetings come round again in the same order. */
function meetingsIn(circle: Circle, games: number): Meeting[] {
  const opponents = circle.teams.length - 1;
  if (games <= opponents) return singleMeetings(circle, games);
  const repeated = singleMeetings(circle, games % opponents);
  const others = singleMeetings(circle, opponents).filter(({ teams }) =>
    repeated.every((one) => one.teams.join() !== teams.join()),
  );
  const turns = Array.from({ length: games / opponents }, () => [...repeated, ...others]);
  return [...turns.flat(), ...repeated].map((meeting) => ({ ...meeting, isInTurn: true }));
}

/**
 * Gives each team its games with no rematch. The teams stand in a circle, and each meets its
 * neighbors, then those two places away, and so on. An odd game is against the team opposite.
 * The list can be cut anywhere, since no team gets far ahead of the others in it.
 */
function singleMeetings({ division, teams }: Circle, each: number): Meeting[] {
  const count = teams.length;
  const pairs: [number, number][] = [];
  for (let distance = 1; distance <= each / 2; distance += 1) {
    const turnOf = (place: number): number => Math.floor(place / distance) % 2;
    const places = [...teams.keys()].sort((a, b) => turnOf(a) - turnOf(b));
    for (const place of places) pairs.push([place, (place + distance) % count]);
  }
  const across = Math.floor(count / 2);
  if (each % 2 === 1) {
    for (let place = 0; place < across; place += 1) pairs.push([place, place + across]);
    if (count % 2 === 1) pairs.push([across - 1, count - 1]);
  }
  // Turned so that the team with the extra game is the last.
  const indexAt = (place: number): number => (place + count - across) % count;
  return pairs.map((pair) => {
    const [home = 0, away = 0] = pair.map(indexAt).sort((a, b) => a - b);
    return { division, teams: [teams[home] ?? '', teams[away] ?? ''] };
  });
}

/** The games that the teams of small pools lack, each against a new opponent from another pool. */
function crossovers(circles: Circle[], games: number): Meeting[] {
  const entries = circles.flatMap((circle) =>
    circle.teams.map((team) => ({
      team,
      circle,
      lacks: games - gamesWithin(circle, circles, games),
      hasMet: new Set(circle.teams),
    })),
  );
  type Entry = (typeof entries)[number];
  const lackOfPool = ({ circle }: Entry): number =>
    entries.reduce((sum, one) => sum + (one.circle === circle ? one.lacks : 0), 0);
  // The neediest pool goes first, so that its teams are not the only ones left at the end.
  const byNeed = (a: Entry, b: Entry): number => b.lacks - a.lacks || lackOfPool(b) - lackOfPool(a);

  const meetings: Meeting[] = [];
  for (;;) {
    const [own, ...others] = entries.toSorted(byNeed);
    const opponent = others.find(({ team }) => !own?.hasMet.has(team));
    if (!own || !opponent || own.lacks <= 0) return meetings;
    meetings.push({
      division: own.circle.division,
      teams: [own.team, opponent.team],
      ...(opponent.lacks <= 0 && { extraFor: opponent.team }),
    });
    own.hasMet.add(opponent.team);
    opponent.hasMet.add(own.team);
    own.lacks -= 1;
    opponent.lacks -= 1;
  }
}

/** Merges lists so that any first part of the result has about the same share of each. */
export function interleaved<Item>(lists: Item[][]): Item[] {
  return lists
    .flatMap((list) => list.map((item, index) => ({ item, share: (index + 0.5) / list.length })))
    .sort((a, b) => a.share - b.share)
    .map(({ item }) => item);
}
