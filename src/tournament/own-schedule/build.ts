import { dayOf, type Situation } from '../actions/change';
import type { TournamentTime } from '../format';
import { isSameName } from '../names';
import type { Fixture, Pairing } from '../pairings';
import { withBookings, withBreaks } from '../planning/bookings';
import type { Draw, NamedBreak, Season, Team } from '../season';
import type { BreakEntry, Entries, GameEntry, Problems } from './entries';
import { fittedFormats } from './fitted-format';
import { keptHiddenGames } from './hidden-games';
import { hasSameIce, hasSameSides, historyFor } from './history';
import { pairEntries } from './pairings';

interface BuildOptions {
  /** The entries are a whole new list, so breaks that a shortened day has dropped do not return. */
  isWhole?: boolean;
  /** Teams move to the pools that they were given, where those differ from the ones they play in. */
  regroups?: boolean;
  /** The settings have changed since the schedule was published, and are copied again. */
  takesNewSettings?: boolean;
}

export interface BuiltSchedule {
  season: Season;
  /** The entries that make no game, as when a side names nothing. `clashesIn` finds the rest. */
  problems: Problems;
  /** The id of each entry's game or break. */
  ids: Map<GameEntry | BreakEntry, string>;
  /** The ids of the games and breaks that are new, or have other sides, times or sheets. */
  placed: string[];
  /** The teams that had no pool in a division that has several, with the one that each was put in. */
  guessedPools: Map<Team, string>;
}

const UNPLAYED = { resurfacings: [], results: {}, withdrawals: [], tosses: [], closedSheets: [] };

/** Makes the entries the season's schedule. Whatever they leave as it was stays exactly as stored. */
export function buildSchedule(
  situation: Situation,
  entries: Entries,
  { isWhole = false, regroups = false, takesNewSettings = false }: BuildOptions = {},
): BuiltSchedule {
  const { season, time } = situation;
  const old = season.draw;
  const published = old ? dayOf(situation).games : [];
  const paired = pairEntries(entries.games, published, situation, regroups);
  const { pairings, pools, problems } = paired;

  const stored = new Map(old?.fixtures.map((fixture) => [fixture.id, fixture]));
  const made = [...pairings].map(([entry, pairing]) =>
    fixtureFor(entry, pairing, stored.get(pairing.id), time),
  );
  const placed = made.filter((one) => !isSameGame(one, stored.get(one.id)));
  const order = new Map([...stored.keys()].map((id, index) => [id, index]));
  const hidden = keptHiddenGames(situation, made, pools);
  const fixtures = [...made, ...hidden].toSorted(
    (a, b) => (order.get(a.id) ?? order.size) - (order.get(b.id) ?? order.size),
  );
  const breaks = breaksFor(entries.breaks, old?.breaks ?? []);
  const history = old ? historyFor(old, fixtures, [...breaks.values()]) : UNPLAYED;
  const playing = new Set([...pools, ...fixtures].flatMap(({ division }) => division || []));

  let draw: Draw = {
    ...history,
    ...fittedFormats(situation, takesNewSettings ? null : old, {
      placed: takesNewSettings ? fixtures : placed,
      cupNames: new Map([...playing].map((id) => [id, paired.cupNames[id]])),
      isResurfaced: history.resurfacings.length > 0,
    }),
    pools,
    fixtures,
    withdrawals: history.withdrawals.filter(({ team }) =>
      pools.some(({ teams }) => teams.includes(team)),
    ),
  };
  const dropped = isWhole && placed.length > 0 ? [] : (old?.droppedBreaks ?? []);
  draw = withBreaks(draw, [...breaks.values()], dropped);
  if (placed.length > 0 || fixtures.length !== stored.size)
    draw = withBookings(draw, dayOf({ ...situation, season: { ...season, draw } }).games, []);

  const newBreaks = [...breaks.values()].filter((one) => !old?.breaks?.includes(one));
  return {
    season: { ...season, draw },
    problems,
    ids: new Map([...pairings, ...breaks].map(([entry, { id }]) => [entry, id])),
    placed: [...placed, ...newBreaks].map(({ id }) => id),
    guessedPools: paired.guessed,
  };
}

function fixtureFor(
  { start, sheet, minutes }: GameEntry,
  pairing: Pairing,
  old: Fixture | undefined,
  now: TournamentTime,
): Fixture {
  const stated = { ...pairing, start, sheet, minutes };
  // Before the first day a change is still planning, and no news of a move.
  const published = old && now >= 0 ? old.published : { start, sheet };
  const fresh = { ...stated, round: old?.round ?? 1, published, notBefore: start };
  if (!old) return fresh;
  const { cup: _cup, extraFor: _extraFor, keptTeams, ...history } = old;
  const kept = keptTeams && hasSameSides(old, pairing) ? { keptTeams } : {};
  return hasSameIce(old, stated) ? { ...history, ...stated, ...kept } : { ...fresh, ...kept };
}

function isSameGame(one: Fixture, other: Fixture | undefined): boolean {
  return one.stage === other?.stage && hasSameSides(one, other) && hasSameIce(one, other);
}

/** A break that only moves keeps its id, so that staff see it as moved. */
function breaksFor(entries: BreakEntry[], stored: NamedBreak[]): Map<BreakEntry, NamedBreak> {
  const breaks = new Map<BreakEntry, NamedBreak>();
  const moved: NamedBreak[] = [];
  for (const old of stored) {
    const entry = entries.find(
      (one) => !breaks.has(one) && one.name === old.name && hasSameIce(one, old),
    );
    if (entry) breaks.set(entry, old);
    else moved.push(old);
  }
  let last = Math.max(0, ...stored.map(({ id }) => Number(/\d+$/.exec(id)?.[0] ?? 0)));
  for (const entry of entries.filter((one) => !breaks.has(one))) {
    const { name, start, minutes, sheet } = entry;
    const index = moved.findIndex((old) => isSameName(old.name, name));
    const id = (index >= 0 && moved.splice(index, 1)[0]?.id) || `break-${(last += 1)}`;
    breaks.set(entry, { id, name, start, minutes, ...(sheet && { sheet }) });
  }
  return breaks;
}
