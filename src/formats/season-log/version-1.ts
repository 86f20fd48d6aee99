import { addMonths, tournamentDate } from '../../tournament/calendar';
import type { TournamentTime } from '../../tournament/format';
import { isSameName } from '../../tournament/names';
import type { Fixture } from '../../tournament/pairings';
import { firstPlan, roundTimes } from '../../tournament/planning/first-plan';
import type { InRound } from '../../tournament/playoffs';
import {
  contactFields,
  hasResults,
  type Draw,
  type Season,
  type Team,
} from '../../tournament/season';

// Version 1 stored a game's round and worked out its time. It had no date, and one contact per team.

interface DrawV1 extends Omit<Draw, 'fixtures' | 'resurfacings'> {
  fixtures: InRound[];
  /** That round, and all after it, start so many minutes later. */
  delays: { fromRound: number; minutes: number }[];
}

export interface SeasonV1 extends Omit<Season, 'teams' | 'draw'> {
  teams: (Omit<Team, 'email' | 'phone' | 'note'> & { contact: string })[];
  draw: DrawV1 | null;
}

/** @param savedAt The rink's date and time of the save, as 2027-02-13T10:05. */
export function fromVersion1(old: SeasonV1, savedAt: string): Season {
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
  const draw = old.draw && drawFrom(old.draw);
  // Results belong to the nearest tournament, and entries to the next.
  const expectedDate = tournamentDate({}, hasResults(draw) ? addMonths(savedOn, -6) : savedOn);
  return {
    ...old,
    teams,
    bans,
    draw,
    expectedDate,
    ...(old.announcement && { announcedOn: savedOn }),
  };
}

function drawFrom({ delays, ...old }: DrawV1): Draw {
  const { format } = old;
  const { startOf, resurfacedRounds } = roundTimes(old.fixtures, format);
  const delayOf = (round: number): number =>
    delays.reduce((sum, { fromRound, minutes }) => sum + (fromRound <= round ? minutes : 0), 0);
  const delayedStart = (round: number): TournamentTime => startOf(round) + delayOf(round);
  // Closing a sheet overwrote the rounds, but the same pools always give the same first plan.
  const planned = firstPlan(old.pools, format).fixtures;

  const fixtures = old.fixtures.map((game): Fixture => {
    const start = delayedStart(game.round);
    const first = planned.find(({ id }) => id === game.id) ?? {
      ...game,
      start: startOf(game.round),
    };
    const published = { start: first.start, sheet: first.sheet };
    const notBefore = Math.min(start, first.start + delayOf(first.round));
    return { ...game, start, minutes: format.gameMinutes, published, notBefore };
  });
  return {
    ...old,
    fixtures,
    resurfacings: resurfacedRounds.map((round) => delayedStart(round) + format.gameMinutes),
  };
}
