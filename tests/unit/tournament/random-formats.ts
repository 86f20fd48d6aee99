// Seeded tournaments, drawn and ready for their first game.
import { match } from 'node:assert/strict';
import { decide } from '../../../src/tournament/actions/decide';
import { seededRandom, shuffled } from '../../../src/tournament/random';
import { criteria } from '../../../src/tournament/ranking-rule';
import { Refused } from '../../../src/tournament/refused';
import { firstSeason } from '../../../src/tournament/season';
import { anySizes, division, field, format, rules, teamsCalled } from './support';

export const DATE = '2027-02-13';

function drawn(divisions, teams, schedule, ranking = []) {
  const cancellation = { oneYearWithinMonths: 1, twoYearsWithinWeeks: 2 };
  const content = {
    date: DATE,
    divisions,
    schedule,
    rules: { ...rules, ranking },
    cancellation,
    payment: {},
  };
  const season = { ...firstSeason, divisions, teams };
  const entered = { season, content, divisions, tournament: DATE, time: 0, now: { date: DATE } };
  const action = { type: 'publish-draw', shuffle: 1, confirmed: true };
  return { ...entered, season: decide(entered, action).season };
}

/** The default tournament, with other numbers of teams and sheets. */
export function defaultTournament({ tomcat, tugboat, sheets }) {
  const schedule = { ...format, sheets, ...(sheets < 3 && { gameMinutes: 10, breakMinutes: 2 }) };
  return drawn(anySizes, field(tomcat, tugboat), schedule);
}

/** Any format that fits its hours. Most are small, so that a case is cheap. */
export function randomTournament(seed) {
  const random = seededRandom(seed + 1_000_000);
  const between = (least, most) => least + Math.floor(random() * (most - least + 1));
  const pick = (list) => list[between(0, list.length - 1)];

  for (;;) {
    const dayCount = pick([0, 1, 2, 2, 2, 3, 3, 4]);
    const count = pick([1, 1, 1, 1, 2, 2, 2, 3, 3, 4, between(5, 8)]);
    const divisions = Array.from({ length: count }, (_, index) => {
      const playoffTeams = pick([undefined, undefined, 0, 2, 4, 4, 6, 8, 16]);
      return division(`d${index + 1}`, {
        minTeams: 3,
        maxTeams: between(3, count === 1 ? 24 : count === 2 ? 12 : 7),
        games: between(2, 6),
        bronzeGame: random() < 0.4,
        cups:
          playoffTeams === 0
            ? []
            : ['Gold', 'Silver', 'Tin', 'Wood'].slice(0, pick([0, 0, 1, 2, 3, 4])),
        ...(playoffTeams !== undefined && { playoffTeams }),
        ...(dayCount > 1 && random() < 0.25 && { day: between(1, dayCount) }),
        ...(random() < 0.2 && { start: between(36, 56) * 15 }),
      });
    });
    const teams = divisions.flatMap(({ id, maxTeams }) =>
      teamsCalled(
        Array.from({ length: maxTeams }, (_, index) => `${id}-${index + 1}`),
        id,
      ),
    );
    const days = Array.from({ length: dayCount }, () => ({
      start: between(28, 44) * 15,
      end: between(56, 84) * 15,
    }));
    const schedule = {
      start: days[0]?.start ?? between(28, 40) * 15,
      days,
      sheets: between(teams.length > 16 ? 3 : 1, 8),
      gameMinutes: pick([12, 15, 20, 24, 30, 35]),
      breakMinutes: pick([0, 5, 6, 10]),
      resurfacingMinutes: pick([0, 5, 20, 30]),
      roundsBetweenResurfacings: between(2, 6),
    };
    const ranking = random() < 0.5 ? [] : shuffled([...criteria], random).slice(0, between(1, 6));
    try {
      const roomy = drawn(divisions, teams, schedule, ranking);
      // With little time to spare, mishaps push games past the hours.
      const tight = days.map(({ start, end }, index) => {
        const ends = roomy.season.draw.fixtures.map(
          (game) => game.start + game.minutes - index * 1440,
        );
        const last = Math.max(start + 60, ...ends.filter((one) => one <= 1440));
        return { start, end: Math.min(end, last + between(0, 45)) };
      });
      return random() < 0.3
        ? roomy
        : drawn(divisions, teams, { ...schedule, days: tight }, ranking);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      match(error.message, /would (end at|run past midnight)/);
    }
  }
}
