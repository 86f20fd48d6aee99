import { isPlayoff, teamsOf, type Fixture, type Pairing } from '../pairings';
import type { Draw, NamedBreak } from '../season';
import { startsOf } from '../timetable';
import type { BreakEntry } from './entries';

/** What has happened to the published schedule, without the parts that its new games outdate. */
export function historyFor(old: Draw, fixtures: Fixture[], breaks: NamedBreak[]): Draw {
  const { settings: _settings, ...draw } = old;
  return {
    ...draw,
    results: keptResults(old, fixtures),
    resurfacings: keptResurfacings(old, fixtures, breaks),
    ...(old.fullBrackets && { fullBrackets: restorableBrackets(old, fixtures) }),
  };
}

/** A playoff game keeps its result here, since the review asks what to do if its teams change. */
function keptResults(old: Draw, fixtures: Fixture[]): Draw['results'] {
  const kept = Object.entries(old.results).filter(([id, result]) => {
    const [was, now] = [old.fixtures, fixtures].map((own) => own.find((one) => one.id === id));
    if (!was || !now || isPlayoff(was) !== isPlayoff(now)) return false;
    return isPlayoff(now) || result?.sides.every(({ team }) => teamsOf(now).includes(team));
  });
  return Object.fromEntries(kept);
}

/** A resurfacing stays while the same round follows it, and nothing new has taken its ice. */
function keptResurfacings(old: Draw, fixtures: Fixture[], breaks: NamedBreak[]): number[] {
  const stored = new Map([...old.fixtures, ...(old.breaks ?? [])].map((one) => [one.id, one]));
  const placed = [...fixtures, ...breaks].filter((one) => !hasSameIce(one, stored.get(one.id)));
  const [were, are] = [startsOf(old.fixtures), startsOf(fixtures)];
  return old.resurfacings.filter(
    (time) =>
      were.find((start) => start >= time) === are.find((start) => start >= time) &&
      !placed.some(({ start, minutes }) => start <= time && time < start + minutes),
  );
}

/** A bracket that was cut to finish sooner cannot come back once the organizer has changed it. */
function restorableBrackets(old: Draw, fixtures: Fixture[]): Fixture[] {
  return (old.fullBrackets ?? []).filter(({ division }) => {
    const isOwn = (one: Fixture): boolean => one.division === division && isPlayoff(one);
    const [were, are] = [old.fixtures.filter(isOwn), fixtures.filter(isOwn)];
    const stays = (one: Fixture): boolean =>
      are.some((other) => other.id === one.id && hasSameSides(one, other));
    return were.length === are.length && were.every(stays);
  });
}

export function hasSameSides(one: Pairing, other: Pairing): boolean {
  // The list of keys gives them one order, however a side was stored.
  const keys = ['team', 'name', 'seed', 'pool', 'place', 'winnerOf', 'loserOf'];
  const sidesOf = ({ home, away }: Pairing): string => JSON.stringify([home, away], keys);
  return sidesOf(one) === sidesOf(other);
}

type Ice = Omit<BreakEntry, 'name'>;

export function hasSameIce(one: Ice, other: Ice | undefined): boolean {
  return one.start === other?.start && one.minutes === other.minutes && one.sheet === other.sheet;
}
