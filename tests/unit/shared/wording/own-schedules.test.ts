import { expect, test } from 'vitest';
import { titlesOf } from '../../../../src/shared/wording/champions';
import { gameTag } from '../../../../src/shared/wording/game-notes';
import { gameTitle } from '../../../../src/shared/wording/games';
import { holdUpText } from '../../../../src/shared/wording/hold-ups';
import { liveProgress, nowHeading, sheetsWords } from '../../../../src/shared/wording/now';
import { bracketWords } from '../../../../src/shared/wording/results';
import { hasRounds, pausesAround, pauseText } from '../../../../src/shared/wording/schedule';
import { scheduleParts, usualBreak } from '../../../../src/shared/wording/schedule';
import { rankingText, scoringKey } from '../../../../src/shared/wording/standings';
import { boardRows } from '../../../../src/shared/wording/team-board';
import { teamHeadline } from '../../../../src/shared/wording/team-page';
import { teamDay } from '../../../../src/tournament/game-state';
import { roundsOf } from '../../../../src/tournament/timetable';
import { at } from '../../main/desk/support';
import { openDesk, scheduled } from '../../own-schedule/support';

const liveAt = (desk, time) => ({
  content: desk.content,
  date: desk.content.date,
  day: desk.day(),
  time,
});

function rowOf(desk, name, time) {
  const { lead, sheet, detail } = boardRows(liveAt(desk, at(time))).find(
    (row) => row.name === name,
  );
  return [lead, sheet, detail].filter(Boolean).join(' | ');
}

const MERIT = ['Canoes', 'Alumni', 'Cooks', 'Counselors', 'Trail Crew', 'Wagons'];

/** Scores the games that have ended by then. The team of more merit wins. */
async function playUntil(desk, time) {
  desk.setClock(time);
  const due = () =>
    desk
      .day()
      .games.find((game) => game.status === 'ready' && game.needsScore && game.end <= at(time));
  for (let game = due(); game; game = due())
    await desk.score(game, 6 - MERIT.indexOf(game.home.name), 6 - MERIT.indexOf(game.away.name));
}

test('with scores off, no minute of the day speaks of one, and the day ends in thanks', async () => {
  const desk = await scheduled('family-day');
  const said = new Set();
  for (let time = at('7:30'); time < at('12:30'); time += 1) {
    const live = liveAt(desk, time);
    const { day, date } = live;
    const rows = boardRows(live);
    const words = [
      liveProgress(day, time, date).headline,
      nowHeading(day, time, date),
      holdUpText(day, time),
      ...day.games.map((game) => gameTag(game, time)),
      ...rows.flatMap(({ lead, detail }) => [lead, detail]),
      ...rows.map(({ team }) => teamHeadline(teamDay(day, team, time), live)),
    ];
    for (const word of words) said.add(word);
    expect(liveProgress(day, time, date).isOver).toBe(time >= at('11:45'));
  }
  expect([...said].join('\n')).not.toMatch(/score|champion|playoff|desk|round/i);
  expect(said).toContain('That’s a wrap. Thanks for playing!');
  expect(rowOf(desk, 'Kits', '10:45')).toBe('10:50 AM | Pad 2 | vs Icicles');
  expect(rowOf(desk, 'Kits', '10:55')).toBe('Now | Pad 2 | vs Icicles');
  expect(rowOf(desk, 'Kits', '11:10')).toBe('No more games | Thanks for playing!');
  expect(scoringKey(desk.day().rules, desk.day().divisions[0])).toBe('');
});

test('staggered starts have no round numbers, and their gaps are not breaks', async () => {
  const { slots } = (await scheduled('family-day')).day();
  expect(hasRounds(slots)).toBe(false);
  expect(roundsOf(slots).flatMap((round) => pausesAround(slots, round).after)).toEqual([]);
});

test('lunch and an exhibition go by their names, and the cap on goals is stated', async () => {
  const desk = await scheduled('charity-cup');
  await playUntil(desk, '12:15');
  const live = liveAt(desk, at('12:15'));
  const { day, date, time } = live;
  expect(nowHeading(day, time, date)).toBe('Lunch · Puck drop at 1:00 PM');
  expect(sheetsWords(live).map(({ idle }) => idle)).toEqual(['Lunch', 'Lunch']);
  const pauses = roundsOf(day.slots).flatMap((round) => pausesAround(day.slots, round).after);
  expect(pauses.map((pause) => pauseText(pause, desk.content))).toContain('Lunch, 60 minutes');
  expect(usualBreak(pauses).text).toBe('');

  const [early] = scheduleParts(day.slots, date);
  expect(gameTitle(early.rounds.at(-1).games[0])).toBe("Kids' game");
  expect(rankingText(day.rules)).toContain('At most 10 goals');
});

test('a place by pool is called as soon as it is certain, and the medals at the end', async () => {
  const desk = await scheduled('charity-cup');
  await playUntil(desk, '12:15');
  expect(rowOf(desk, 'Canoes', '12:15')).toBe('In the playoffs | You play 2:00 PM or later');
  await playUntil(desk, '13:40');
  expect(rowOf(desk, 'Canoes', '13:40')).toBe('2:00 PM | Main Rink | Semifinal vs Cooks');
  expect(rowOf(desk, 'Wagons', '13:40')).toMatch(/^Out of the playoffs/);
  expect(rowOf(desk, 'Canoes', '14:30')).toMatch(/^Go to the desk \| Score needed: vs Cooks/);
  await playUntil(desk, '16:15');
  expect(MERIT.slice(0, 4).map((name) => rowOf(desk, name, '16:15').split(' |')[0])).toEqual([
    'Champions',
    'Runners-up',
    'Bronze',
    'No more games',
  ]);
  expect(titlesOf(desk.day().divisions[0])).toMatchObject([{ footnote: 'Bronze: Cooks' }]);
});

test('a team that lost in a playoff with a second chance is not sent home', async () => {
  const desk = openDesk();
  await desk.take([
    'Start,Sheet,Stage,Game,Home,Away',
    '9:00 AM,1,Playoff,Game 1,Canoes,Alumni',
    '9:00 AM,2,Playoff,Game 2,Cooks,Wagons',
    '10:00 AM,1,Playoff,Game 3,Loser Game 1,Winner Game 2',
    '11:00 AM,1,Final,Final,Winner Game 1,Winner Game 3',
  ]);
  await playUntil(desk, '9:45');
  const [division] = desk.day().divisions;
  expect(bracketWords(division, division.cups[0]).heading).toBe('The playoff games');
  expect(rowOf(desk, 'Alumni', '9:45')).toBe('10:00 AM | Sheet 1 | Game 3 vs Cooks');
  expect(rowOf(desk, 'Canoes', '9:45')).toBe('11:00 AM | Sheet 1 | Final vs Winner Game 3');
  expect(rowOf(desk, 'Wagons', '9:45')).toMatch(/^No more games/);
});
