import { addMonths, tournamentDate } from '../../tournament/calendar';
import type { TournamentTime } from '../../tournament/format';
import { isSameName } from '../../tournament/names';
import type { Fixture, Pairing } from '../../tournament/pairings';
import { firstPlan } from '../../tournament/planning/first-plan';
import { contactFields, type Team } from '../../tournament/season';
import { FIXED_DIVISIONS, type DrawV2, type SeasonV2 } from './version-2';

// Version 1 stored a game's round and worked out its time. It had no date, and one contact per team.

/** A format in which a game's start is its round's number in version 1, which counted rests too. */
const ONE_MINUTE_ROUNDS = {
  days: [],
  start: 1,
  gameMinutes: 1,
  breakMinutes: 0,
  resurfacingMinutes: 0,
};

interface InRound extends Pairing {
  round: number;
  sheet: number;
}

interface DrawV1 extends Omit<DrawV2, 'fixtures' | 'resurfacings'> {
  fixtures: InRound[];
  /** The given round, and all after it, start so many minutes later. */
  delays: { fromRound: number; minutes: number }[];
}

export interface SeasonV1 extends Omit<SeasonV2, 'teams' | 'draw'> {
  teams: (Omit<Team, 'email' | 'phone' | 'note'> & { contact: string })[];
  draw: DrawV1 | null;
}

/** @param savedAt The rink's date and time of the save, as 2027-02-13T10:05. */
export function fromVersion1(old: SeasonV1, savedAt: string): SeasonV2 {
  const savedOn = savedAt.slice(0, 10);
  const teams = old.teams.map(({ contact, ...team }): Team => ({
    ...team,
    ...contactFields(contact),
    note: '',
  }));
  const bans = old.bans.map((ban) => {
    const team = ban.season === old.number && teams.find(({ name }) => isSameName(name, ban.team));
    return team ? { ...ban, teamId: team.id } : ban;
  });
  const draw = old.draw && drawFromVersion1(old.draw);
  // Results belong to the nearest tournament, and entries to the next.
  const expectedDate = tournamentDate(
    {},
    draw && Object.keys(draw.results).length > 0 ? addMonths(savedOn, -6) : savedOn,
  );
  return {
    ...old,
    teams,
    bans,
    draw,
    expectedDate,
    ...(old.announcement && { announcedOn: savedOn }),
  };
}

function drawFromVersion1({ delays, ...old }: DrawV1): DrawV2 {
  const { format } = old;
  const { startOf, resurfacedRounds } = roundTimes(old.fixtures, format);
  const delayOf = (round: number): number =>
    delays.reduce((sum, { fromRound, minutes }) => sum + (fromRound <= round ? minutes : 0), 0);
  const delayedStart = (round: number): TournamentTime => startOf(round) + delayOf(round);
  // Closing a sheet overwrote the rounds, but the same pools always give the same first plan.
  const planned = firstPlan(old.pools, FIXED_DIVISIONS, {
    ...format,
    ...ONE_MINUTE_ROUNDS,
  }).fixtures;

  const fixtures = old.fixtures.map((game): Fixture => {
    const start = delayedStart(game.round);
    const drawn = planned.find(({ id }) => id === game.id);
    const first = drawn ? { round: drawn.start, sheet: drawn.sheet } : game;
    const published = { start: startOf(first.round), sheet: first.sheet };
    const notBefore = Math.min(start, published.start + delayOf(first.round));
    return { ...game, start, minutes: format.gameMinutes, published, notBefore };
  });
  return {
    ...old,
    fixtures,
    resurfacings: resurfacedRounds.map((round) => delayedStart(round) + format.gameMinutes),
  };
}

/** Version 1's times for numbered rounds, and the rounds after which the ice is resurfaced. */
function roundTimes(
  games: InRound[],
  format: DrawV1['format'],
): { startOf: (round: number) => TournamentTime; resurfacedRounds: number[] } {
  const finals = Math.min(...games.flatMap(({ stage, round }) => (stage === 'final' ? round : [])));
  const lastRound = Math.max(0, ...games.map(({ round }) => round));
  const resurfacedRounds = Array.from({ length: lastRound - 1 }, (_, index) => index + 1).filter(
    (round) => round % format.roundsBetweenResurfacings === 0 || round + 1 === finals,
  );
  const startOf = (round: number): TournamentTime =>
    format.start +
    (round - 1) * (format.gameMinutes + format.breakMinutes) +
    resurfacedRounds.filter((before) => before < round).length *
      (format.resurfacingMinutes - format.breakMinutes);
  return { startOf, resurfacedRounds };
}
