import { expect, test } from 'vitest';
import { deskPrintout } from '../../../../src/documents/print/desk/printouts';
import { titlesOf } from '../../../../src/shared/wording/champions';
import { timeAndSheet } from '../../../../src/shared/wording/game-notes';
import { gameTitle } from '../../../../src/shared/wording/games';
import { liveProgress } from '../../../../src/shared/wording/now';
import { nightResults } from '../../../../src/shared/wording/results';
import {
  standingText,
  scoringKey,
  standingColumns,
} from '../../../../src/shared/wording/standings';
import { standingNote, standingsWords } from '../../../../src/shared/wording/standings';
import { boardRows, teamsByName } from '../../../../src/shared/wording/team-board';
import { teamHeadline } from '../../../../src/shared/wording/team-page';
import { tiebreakKey, tiebreakMarks } from '../../../../src/shared/wording/tiebreaks';
import { dayOf } from '../../../../src/tournament/actions/change';
import { teamDay } from '../../../../src/tournament/game-state';
import { bigEvent, playedSeason, tournaments } from '../../../support/tournaments';

function liveAt(yaml, now) {
  const situation = playedSeason(yaml, now);
  const { content, tournament: date, time } = situation;
  return { content, date, time, day: dayOf(situation), printedAt: situation.now };
}

const teamsOf = ({ day, time }) => teamsByName(day).map(({ team }) => teamDay(day, team, time));
const headlines = (live) => teamsOf(live).map((team) => teamHeadline(team, live));
const printed = (name, live) =>
  deskPrintout(name, { ...live, assets: { css: '', images: {} } }).split('</style>')[1];

test('at night: the day’s results, when play resumes, and each next game with its day', () => {
  const live = liveAt(tournaments.threeCups, '2027-01-29T20:00');
  expect(liveProgress(live.day, live.time, live.date)).toMatchObject({
    headline: 'Play resumes Saturday at 9:00 AM',
    isOver: false,
  });
  expect(liveProgress(live.day, 1440 + 60, live.date).headline).toBe('Play resumes at 9:00 AM');
  expect(nightResults(live).heading).toBe('Friday’s results');
  expect(nightResults(live).games).toHaveLength(24);
  expect(nightResults({ ...live, time: 1440 + 9 * 60 })).toBeNull();
  for (const headline of headlines(live)) expect(headline).toMatch(/^You play Saturday at /);

  const board = boardRows(live);
  const names = board.map(({ name }) => name);
  expect(names).toHaveLength(24);
  expect(names).toEqual(names.toSorted());
  for (const { lead, sheet, detail } of board)
    expect(`${lead} ${sheet} ${detail}`).toMatch(/^Sat .* Sheet \d vs \w/);
  expect(timeAndSheet(live, live.day.games.at(-1))).toMatch(/^Sun \d/);
  expect(printed('schedule', live)).toMatch(/"time">Friday<.*"time">Saturday<.*"time">Sunday</);
});

test('every cup has its champions, and the only division is never named', () => {
  const live = liveAt(tournaments.threeCups, '2027-01-31T20:00');
  const [division] = live.day.divisions;
  const titles = ['Gold', 'Silver', 'Tin'].map((cup) => `${cup} Cup champions`);
  expect(titlesOf(division).map(({ heading }) => heading)).toEqual(titles);
  expect(headlines(live)).toEqual(expect.arrayContaining(titles.map((title) => `${title}!`)));
  expect(headlines(live)).toContain('Out in the Tin Cup quarterfinal. Thanks for playing!');
  expect(standingNote(division.pools[0].rows[8], division)).toMatch(/^Silver Cup/);
  expect(scoringKey(live.day.rules, division)).toContain('Silver Cup: seeds 9 to 16.');

  const places = teamsOf(live).map((team) => standingText(team, live.day));
  for (const place of ['11th', '12th', '21st', '22nd', '23rd']) {
    expect(places).toContainEqual(expect.stringMatching(`^${place} place, with`));
  }
  const everything = [
    ...live.day.games.map(gameTitle),
    ...places,
    ...['schedule', 'standings'].map((name) => printed(name, live)),
  ];
  expect(everything.join()).not.toMatch(/\bopen\b|division/i);
});

test('a ranking with no points shows none, and a bronze game is named', () => {
  const live = liveAt(tournaments.youthBlocks, '2027-01-16T20:00');
  const { rules, divisions, games } = live.day;
  expect(scoringKey(rules, divisions[0])).toMatch(
    /^Ranked by goal difference, then goals scored, fewest goals against and a coin toss. One game/,
  );
  expect(standingColumns(rules).map(({ heading, isMain }) => [heading, isMain])).toEqual([
    ['W-L-T', false],
    ['GF', false],
    ['+/−', true],
  ]);
  expect(printed('standings', live)).not.toMatch(/Pts|points/i);
  expect(games.map(gameTitle)).toContain('Under 8 Plate bronze game');
  expect(
    headlines(live).filter((text) => /^You won the (Medals|Plate) bronze/.test(text)),
  ).toHaveLength(4);
});

test('a tiebreak is a letter that one line explains, and only a seed has a seed’s letter', () => {
  const yaml = `${bigEvent}rules: { ranking: [wins, goals for] }`;
  const { divisions } = liveAt(yaml, '2027-02-07T20:00').day;
  const rows = divisions.flatMap((division) =>
    division.pools
      .flatMap((pool) => pool.rows)
      .map((row) => ({
        ...row,
        marks: tiebreakMarks(row, division),
        note: standingNote(row, division),
      })),
  );
  expect(new Set(rows.map(({ note }) => note))).toEqual(new Set(['']));
  expect(rows.some(({ marks }) => marks.place === 'F')).toBe(true);
  expect(rows.some(({ marks }) => marks.seed === 'F')).toBe(true);
  expect(rows.filter(({ seed, marks }) => seed === null && marks.seed)).toEqual([]);
  expect(tiebreakKey(divisions)).toMatch(/^Ties broken by: F = goals scored(, C = coin toss)?\.$/);
});

test('with no playoffs the table decides, and nobody misses a cut', () => {
  const live = liveAt(tournaments.oneDivision, '2027-01-09T20:00');
  const [division] = live.day.divisions;
  expect(titlesOf(division)).toMatchObject([
    { heading: 'Champions', name: division.pools[0].rows[0].name, story: 'First in the standings' },
  ]);
  expect(standingsWords([division]).heading).toBe('The final standings');
  expect(new Set(headlines(live))).toEqual(
    new Set(['Champions!', 'That was your last game. Thanks for playing!']),
  );
  expect(printed('standings', live)).not.toMatch(/Seed|Playoff/);
});

test('a round of 16 is named, and printed under the playoffs even beside a pool game', () => {
  const yaml = tournaments.oneDivision.replace('7, playoffTeams: 0', '16, playoffTeams: 16');
  const live = liveAt(yaml.replace('sheets: 2', 'sheets: 4'), '2027-01-09T08:00');
  expect(live.day.games.map(gameTitle)).toContain('Round of 16, game 8');

  const last = live.day.slots.findLast(
    ({ kind, stage }) => kind === 'round' && stage === 'preliminary',
  );
  last.games[0] = { ...last.games[0], stage: 'quarterfinal', label: 'QF9' };
  expect(
    printed('schedule', live)
      .split('Playoff Rounds')
      .map((part) => part.includes('QF9')),
  ).toEqual([false, true]);
});
