import { expect, test } from 'vitest';
import { titlesOf } from '../../../../src/shared/wording/champions';
import { detailsWords } from '../../../../src/shared/wording/details';
import { gameTag, movedText, timeAndSheet } from '../../../../src/shared/wording/game-notes';
import { holdUpText } from '../../../../src/shared/wording/hold-ups';
import { liveProgress, nowHeading } from '../../../../src/shared/wording/now';
import { sheetCards, sheetsWords } from '../../../../src/shared/wording/now';
import { teamCode } from '../../../../src/shared/wording/qr-links';
import { plannedProgress } from '../../../../src/shared/wording/progress';
import { isBracketEmpty, sideMarks, verdict } from '../../../../src/shared/wording/results';
import { firstOut, standingText, standingFigures } from '../../../../src/shared/wording/standings';
import { standingNote, standingsWords } from '../../../../src/shared/wording/standings';
import { boardRows } from '../../../../src/shared/wording/team-board';
import { teamHeadline } from '../../../../src/shared/wording/team-page';
import { teamDay } from '../../../../src/tournament/game-state';
import { placeholderDay } from '../../../../src/tournament/planning/placeholder-day';
import { preliminary, sampleContent, testDesk } from '../../main/desk/support';
import { anySizes } from '../../tournament/support';

const date = '2027-02-13';
const at = (hour, minute = 0) => hour * 60 + minute;
const SUNDAY = at(24 + 10);

async function saturday(tomcat = 12, tugboat = 4) {
  const desk = testDesk();

  desk.content = { ...desk.content, divisions: anySizes };
  await desk.draw(tomcat, tugboat);
  desk.now = { date, time: at(7) };
  const page = (team, time) => teamDay(desk.day(), team, time);
  const live = (time) => ({ content: desk.content, day: desk.day(), date, time });
  const says = (team, time) => teamHeadline(page(team, time), live(time));
  return { desk, page, says, live };
}

test('a missing score sends nobody to a game that is over', async () => {
  const { desk, says } = await saturday();
  await desk.play(({ round }) => round <= 5);
  const game = desk.day().games.find(({ round, sheet }) => round === 6 && sheet === 1);
  const { team } = game.home;
  const against = `against ${game.away.name}`;
  expect(says(team, -600)).toBe(
    `You play Saturday, February 13, 2027, at 11:30 AM on Sheet 1, ${against}`,
  );
  expect(says(team, at(11, 40))).toBe(`You are on Sheet 1 now, until 12:00 PM, ${against}`);
  expect(says(team, at(12, 42))).toMatch(/^You play at 12:50 PM on Sheet \d, against \w/);
  expect(gameTag(game, at(12, 42))).toBe('Score awaited');
  expect(says(team, at(17))).toBe(
    'Waiting for the score of your 11:30 AM game. Please tell the desk.',
  );
  expect(says(team, SUNDAY)).toBe('Play is over. Not every result is in.');
});

test('the headline goes by the scores, not by the clock alone', async () => {
  const { desk, says, live } = await saturday();
  const late = desk.day().games.find(({ round, division }) => round === 8 && division === 'tomcat');
  await desk.play((game) => preliminary(game) && game.id !== late.id);
  expect(nowHeading(desk.day(), at(13, 45), date)).toBe('Waiting for 1 score');
  expect(holdUpText(desk.day(), at(13, 45))).toContain(`${late.home.name} vs ${late.away.name}`);
  for (const sheet of sheetsWords(live(at(13, 45)))) {
    expect(sheet).toMatchObject({ now: null, idle: 'Waiting for a score' });
  }
  expect(desk.day().divisions.map(({ cups }) => isBracketEmpty(cups[0]))).toEqual([true, false]);
  // Also while another division plays, and after the held-up games were due to end.
  for (const time of [at(14, 30), at(18)]) {
    expect(holdUpText(desk.day(), time)).toMatch(
      new RegExp(
        `games are held up. Please tell the desk the scores? of ${late.home.name} vs ${late.away.name}`,
      ),
    );
    expect(sheetCards(live(time))[0].heldUp.stage).toBe('quarterfinal');
  }
  const [winner] = desk
    .day()
    .divisions[0].pools.find(({ name }) => !late.label.endsWith(name)).rows;
  expect(says(winner.team, at(13, 25))).toBe(
    'You are in the playoffs. You play at 1:40 PM or later.',
  );
  expect(says(winner.team, at(14))).toMatch(/You play once the missing results are in.$/);

  await desk.play(preliminary);
  expect(liveProgress(desk.day(), at(17), date)).toMatchObject({
    headline: 'Waiting for 6 scores',
    isOver: false,
  });
  await desk.play(({ round }) => round === 9);
  expect(liveProgress(desk.day(), at(13, 50), date)).toMatchObject({
    headline: 'Game on: round 10 starts at 2:20 PM',
    roundsOnIce: [],
  });
});

test('each team is told how its day ended', async () => {
  const { desk, page, says } = await saturday();
  await desk.play();
  const [tomcat] = desk.day().divisions;
  const endings = tomcat.pools.flatMap(({ rows }) => rows.map(({ team }) => says(team, SUNDAY)));
  const times = (start) => endings.filter((text) => text.startsWith(start)).length;
  const starts = [
    'Tomcat champions',
    'You reached',
    'Out in the semi',
    'Out in the q',
    'You missed',
  ];
  expect(starts.map(times)).toEqual([1, 1, 2, 4, 4]);
  expect(titlesOf(tomcat)[0].story).toMatch(/^Beat Cat \d+ 19–\d+ in the final$/);
  expect(standingsWords([tomcat], 2027).eyebrow).toBe('2027 standings');
  expect(teamCode(desk.content, date, page(tomcat.champion.team, SUNDAY))).toBeUndefined();
});

test('nothing undecided looks decided', async () => {
  const { desk, page, says } = await saturday(12, 0);
  const tomcat = () => desk.day().divisions[0];
  const cuts = () => tomcat().pools.flatMap(({ rows }) => firstOut(tomcat(), rows) ?? []);
  const [first] = tomcat().pools[0].rows;
  expect(standingFigures(first).place).toBe('–');
  expect(standingText(page(first.team, at(7)), desk.day())).toBe('Tomcat Pool A');

  await desk.must('withdraw', { team: first.team });
  expect(cuts()).toEqual([]);
  await desk.must('undo');

  for (const { id } of desk.day().games.filter(preliminary)) {
    await desk.must('score', { game: id, home: 1, away: 1 });
  }
  expect(standingsWords([tomcat()]).heading).toBe('Down to a coin toss');
  expect(cuts()).toEqual([]);
  expect(standingText(page(first.team, at(13)), desk.day())).toBe(
    'Tied for 1st in Tomcat Pool A, with 3 points',
  );
  expect(says(first.team, at(13))).toMatch(/^A coin toss decides/);
  expect(nowHeading(desk.day(), at(17), date)).toBe('Waiting for a coin toss');
});

test('a toss calls its teams by name, also while another division’s score is missing', async () => {
  const { desk, live } = await saturday(4, 4);
  const games = desk.day().games.filter(preliminary);
  const late = games.findLast(({ division }) => division === 'tugboat');
  await desk.play(
    (game) => preliminary(game) && game.division === 'tugboat' && game.id !== late.id,
  );
  for (const { id } of games.filter(({ division }) => division === 'tomcat'))
    await desk.must('score', { game: id, home: 1, away: 1 });

  const text = holdUpText(desk.day(), at(17));
  expect(text).toContain(`the score of ${late.home.name} vs ${late.away.name}.`);
  expect(text).toMatch(/(Cat \d(, | and )){3}Cat \d: please come to the desk for a coin toss.$/);
  const called = boardRows(live(at(17))).filter(({ detail }) => detail.includes('coin toss'));
  expect(called.map(({ lead }) => lead)).toEqual(Array(4).fill('Go to the desk'));
});

test('the heading and the bar give one count of missing scores', async () => {
  const { desk } = await saturday();
  await desk.play(({ round }) => round <= 5);
  expect(nowHeading(desk.day(), at(17), date)).toBe('Waiting for 9 scores');
  expect(holdUpText(desk.day(), at(17))).toContain(': 9 are missing.');
});

test('the board shows the game that is on, and a date when the day is far off', async () => {
  const { desk, live } = await saturday();
  const { home, away, sheet } = desk.day().games[0];
  const rowAt = (time) => boardRows(live(time)).find(({ team }) => team === home.team);
  const game = { sheet: `Sheet ${sheet}`, detail: `vs ${away.name}` };
  expect(rowAt(at(8, 10))).toMatchObject({ ...game, lead: 'Now', tag: 'On the ice' });
  expect(rowAt(at(-7 * 24))).toMatchObject({ ...game, lead: 'Sat 8:00 AM', date: 'Feb 13' });
  expect(rowAt(at(-5)).date).toBeUndefined();
});

test('a champion named on uneven games is shown as such', async () => {
  const { desk } = await saturday();
  await desk.play(({ round }) => round <= 4);
  desk.now = { date, time: at(10, 35) };
  await desk.must('end-day');
  const [order] = desk.day().divisions[0].tossesNeeded;
  if (order) await desk.must('coin-toss', { order });
  expect(titlesOf(desk.day().divisions[0])[0].footnote).toMatch(/^Games were uneven: teams played/);
});

test('a day ended on the standings says so', async () => {
  const { desk, says, live } = await saturday();
  await desk.play(preliminary);
  desk.now = { date, time: at(13, 30) };
  await desk.must('end-day');
  const [tomcat] = desk.day().divisions;
  expect(titlesOf(tomcat)[0].story).toBe('On the standings, since play ended early');
  expect(standingsWords([tomcat]).heading).toBe('The final standings');
  expect(timeAndSheet(live(0), tomcat.cups[0].bracket[0].games[0])).toBe('Called off');
  expect(says(tomcat.seeds[1], at(13, 30))).toBe('Play ended early. Thanks for playing!');
});

test('a moved game says where it was, and only what differs', async () => {
  const { desk } = await saturday();
  await desk.must('delay', { fromRound: 12, minutes: 30 });
  const final = desk.game('tomcat-final');
  const context = { content: { schedule: { sheetNames: ['A', 'B', 'C'] } }, date, day: desk.day() };
  const from = (published) => movedText(context, { ...final, sheet: 1, published });
  expect(movedText(context, final)).toBe('Moved from 3:50 PM');
  expect(from({ start: final.start, sheet: 2 })).toBe('Moved from B');
  expect(from({ start: at(9), sheet: 2 })).toBe('Moved from 9:00 AM · B');
  expect(desk.day().games.filter((game) => gameTag(game, at(7)) === 'Moved')).toHaveLength(2);
});

test('an extra game is marked at the game, in the standings and on the team’s page', async () => {
  const { desk, page } = await saturday(7);
  const game = desk.day().games.find(({ extraFor }) => extraFor);
  const notes = [game.home, game.away].map((side) => sideMarks(game, side).note);
  expect(notes.sort()).toEqual(['', 'extra game']);
  expect(standingNote(page(game.extraFor, 0).standing, desk.day().divisions[0])).toBe(
    'Extra game does not count',
  );
  expect(verdict(game, game.extraFor)).toBe('Your extra game counts only for them');
});

test('the details follow the draw, not settings that were changed after it', async () => {
  const { desk } = await saturday(12, 3);
  const schedule = { ...desk.content.schedule, sheets: 2, gameMinutes: 20 };
  const { cards } = detailsWords({
    content: { ...desk.content, schedule },
    date,
    slots: desk.day().slots,
    day: desk.day(),
    divisions: desk.content.divisions,
  });
  expect(cards.where.lines).toContainEqual({ text: '3 ice sheets' });
  expect(cards.format.lines).toContainEqual({ text: '30-minute games' });
  expect(cards.format.lead).toBe('3 games plus playoffs');
});

test('with no draw, the tournament is over when its last game is due to end', () => {
  const day = placeholderDay(sampleContent.schedule, sampleContent.divisions);
  const times = [-600, at(16, 19), at(16, 20), SUNDAY];
  expect(times.map((time) => plannedProgress(day, time).isOver)).toEqual([
    false,
    false,
    true,
    true,
  ]);
});
