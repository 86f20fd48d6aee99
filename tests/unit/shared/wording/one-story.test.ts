// Reads the sentences as a visitor would, and checks them against the games' own times and teams.
import { deepStrictEqual, equal, match, ok } from 'node:assert/strict';
import { expect, test } from 'vitest';
import { deskPrintout } from '../../../../src/documents/print/desk/printouts';
import { titlesOf } from '../../../../src/shared/wording/champions';
import { gameTag, isPlayed } from '../../../../src/shared/wording/game-notes';
import { liveProgress, nowHeading } from '../../../../src/shared/wording/now';
import { holdUpText } from '../../../../src/shared/wording/hold-ups';
import { sheetCards, sheetsWords } from '../../../../src/shared/wording/now';
import { firstOut, standingsWords } from '../../../../src/shared/wording/standings';
import { boardRows } from '../../../../src/shared/wording/team-board';
import { teamHeadline } from '../../../../src/shared/wording/team-page';
import { formatTime } from '../../../../src/tournament/calendar';
import { teamDay } from '../../../../src/tournament/game-state';
import { roundsOf } from '../../../../src/tournament/timetable';
import { sampleContent } from '../../main/desk/support';
import { playDay, playTournament } from '../../tournament/mishaps';
import { randomTournament } from '../../tournament/random-formats';

const content = { ...sampleContent, schedule: { sheetNames: ['North Pond'] } };
const date = '2027-02-13';
const nameOfSheet = (sheet) => (sheet === 1 ? 'North Pond' : `Sheet ${sheet}`);
const dayOf = (time) => Math.floor(time / 1440);
const weekday = (time) =>
  ['Saturday', 'Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday'][dayOf(time)];
const isOpen = ({ status }) => status === 'ready' || status === 'waiting';
const has = (game, team) => game.home.team === team || game.away.team === team;

/** Each game in the printed grid, with the time of its row and the name of its column. */
function readPaper(day, time) {
  const job = { content, date, day, printedAt: { date, time }, assets: { css: '', images: {} } };
  const markup = deskPrintout('schedule', job).split('</style>')[1];
  const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
  const columns = all(markup, /<th>(.*?)(?: \(closed\))?<\/th>/g);
  const games = all(markup, /<tr>\s*(<td>.*?)<\/tr>/gs).flatMap((row) => {
    const [first, ...cells] = all(row, /<td>(.*?)<\/td>/gs);
    return cells.map((cell, at) => ({
      when: `${all(first, /<b>(.*?)<\/b>/g)[0]} on ${columns[at]}`,
      teams: all(cell, /class="side.*?<span>(.*?)\*?<\/span>/gs),
      cell,
    }));
  });
  return { markup, games };
}

function checkHeadlines(day, time) {
  const { headline, roundsOnIce, nextRound, isOver } = liveProgress(day, time, date);
  const heading = nowHeading(day, time, date);
  const strip = sheetsWords({ content, day, date, time });
  const onIce = strip.flatMap(({ now }) => now ?? []);
  ok(onIce.every(({ status, start, end }) => status === 'ready' && start <= time && time < end));
  equal(heading === 'On the ice now', onIce.length > 0);
  equal(/is on the ice|^Game on!/.test(headline), onIce.length > 0);
  deepStrictEqual(new Set(roundsOnIce), new Set(onIce.map(({ round }) => round)));
  const needsToss = day.divisions.some(({ tossesNeeded }) => tossesNeeded.length > 0);
  equal(/wrap/.test(headline), !day.games.some(isOpen) && !needsToss);
  ok(
    !isOver || strip.every(({ now, next }) => !now && !next),
    'Nothing is to come once it is over.',
  );
  ok(!/ 0 scores/.test(heading), heading);

  const puckDrop = heading.match(/(?:puck drop|resumes) (.*)/)?.[1];
  const featured = sheetCards({ content, day, date, time }).flatMap(
    (card) => card.featured?.game ?? [],
  );
  if (puckDrop) {
    const first = Math.min(...strip.map(({ next }) => next?.start ?? Infinity));
    const otherDay = dayOf(first) === dayOf(time) ? '' : `${weekday(first)} `;
    equal(puckDrop, `${otherDay}at ${formatTime(first)}`);
    ok(featured.length > 0 && featured.every(({ start }) => start === first), heading);
    ok(
      [null, heading, `Game on: round ${nextRound} starts ${puckDrop}`].includes(headline),
      headline,
    );
  } else deepStrictEqual(featured, onIce);

  for (const round of roundsOf(day.slots).filter((one) => isPlayed(one, time))) {
    ok(![...roundsOnIce, nextRound].includes(round.number), 'The loop shows Now and Next.');
  }
  const isBlocked = day.games.some((game) => gameTag(game, time) === 'Held up');
  equal(/held up/.test(holdUpText(day, time)), isBlocked);
  if (isBlocked) match(holdUpText(day, time), /Please tell the desk|coin toss|Waiting for a score/);
  return [headline, heading, ...strip.map(({ idle }) => idle)];
}

function checkTeam(day, time, row, paper, board) {
  const said = teamHeadline(teamDay(day, row.team, time), { content, day, date, time });
  const own = day.games.filter((game) => has(game, row.team));
  const inStrip = sheetsWords({ content, day, date, time }).filter(
    ({ now }) => now && has(now, row.team),
  );
  const isChampion = day.divisions
    .flatMap((own) => [own, ...own.cups])
    .some(({ champion }) => champion?.team === row.team);
  equal(/champions!/i.test(said), isChampion);
  if (isChampion || row.hasLeft) return said;

  const sheet = said.match(/^You are on (.*) now/)?.[1];
  ok(sheet ? inStrip.some(({ name }) => name === sheet) : inStrip.length === 0, said);
  const next = own.find((game) => isOpen(game) && game.takesIce && game.start > time);
  const when = said.match(/^You play .*?at (.*?), against/)?.[1];
  // A game that is held up, or a playoff score, comes before the game after it.
  const isAtDesk = said.includes('the desk');
  if (!sheet && !isAtDesk)
    equal(when, next && `${formatTime(next.start)} on ${nameOfSheet(next.sheet)}`);
  if (when) {
    ok(
      paper.games.some((game) => game.when === when && game.teams.includes(row.name)),
      said,
    );
    equal(said.includes('February'), time < 0);
    equal(said.includes(weekday(next.start)), dayOf(next.start) !== dayOf(time));
  }
  const onBoard = board.find(({ team }) => team === row.team);
  const game = sheet ? inStrip[0].now : when && next;
  if (game) {
    const opponent = (game.home.team === row.team ? game.away : game.home).name;
    ok(onBoard.lead.endsWith(sheet ? 'Now' : formatTime(game.start)), onBoard.lead);
    equal(onBoard.sheet, nameOfSheet(game.sheet));
    ok(onBoard.detail.endsWith(`vs ${opponent}`) && said.endsWith(`against ${opponent}`), said);
  } else equal(onBoard.sheet, undefined);
  if (!said.startsWith('Play is over'))
    equal(onBoard.detail.includes('if you qualify'), said.includes('if you qualify'));
  if (/Thanks for playing/.test(said)) ok(!own.some(isOpen), said);
  if (/missed the playoff cut/.test(said)) ok(own.every(({ stage }) => stage === 'preliminary'));
  if (/score of your/.test(said)) ok(own.some((game) => gameTag(game, time) === 'Score awaited'));
  return said;
}

function checkPaper(day, time, paper) {
  equal(paper.markup.match(/class="side[ "]/g).length, day.games.length * 2, 'Each game, once.');
  for (const game of day.games.filter(({ takesIce }) => takesIce)) {
    const when = `${formatTime(game.start)} on ${nameOfSheet(game.sheet)}`;
    const isIt = (one) =>
      one.when === when && `${one.teams}` === `${game.home.name},${game.away.name}`;
    const { cell } = paper.games.find(isIt);
    const hasMoved = game.start !== game.published.start || game.sheet !== game.published.sheet;
    equal(cell.includes('Moved from'), hasMoved && isOpen(game));
    equal(cell.includes('Score awaited'), gameTag(game, time) === 'Score awaited');
  }
}

function checkStandings(own) {
  const rows = own.pools.flatMap((pool) => pool.rows);
  if (standingsWords([own]).heading === 'Who made the playoffs') {
    ok(
      rows.every(({ qualified, missedCut }) => qualified || missedCut),
      'Nobody is in doubt.',
    );
  }
  for (const pool of own.pools) {
    const cut = pool.rows.indexOf(firstOut(own, pool.rows));
    if (cut >= 0) ok(pool.rows.every(({ qualified }, at) => qualified === at < cut));
  }
  const winners = (own.cups.length > 0 ? own.cups : [own]).filter(({ champion }) => champion);
  equal(titlesOf(own).length, winners.length);
  for (const { story } of titlesOf(own)) match(story, /^(?!.*(null|undefined|Bye))./);
}

/** Checks a tournament after each step of its mishaps, and collects what was said. */
function reader(label, sentences) {
  let step = 0;
  return (situation, day) => {
    // Also later, with no more scores entered, and on the days before and after.
    const other = [situation.time + 25, situation.time + 200, -600, 9000][step++ % 4];
    for (const time of [situation.time, other]) {
      try {
        const [paper, board] = [readPaper(day, time), boardRows({ content, day, date, time })];
        const rows = day.divisions.flatMap(({ pools }) => pools.flatMap((pool) => pool.rows));
        const said = rows.map((row) => checkTeam(day, time, row, paper, board));
        for (const sentence of [...checkHeadlines(day, time), ...said]) sentences.add(sentence);
        checkPaper(day, time, paper);
        day.divisions.forEach(checkStandings);
      } catch (cause) {
        throw new Error(`${label} at ${time}: ${cause.message}`, { cause });
      }
    }
  };
}

const days = Number(process.env.DAYS ?? 5);

test(
  'in tournaments of random formats and mishaps, every screen and the paper agree @slow',
  { timeout: 60_000 + days * 4000 },
  () => {
    const sentences = new Set();
    for (let seed = 0; seed < days; seed += 1) {
      const [tomcat, sheets] = [3 + (seed % 10), 1 + ((seed + Math.floor(seed / 30)) % 6)];
      const field = { tomcat, tugboat: [4, 3, 0, 5, 7, 12, 6][seed % 7], sheets, seed };
      playDay(field, reader(JSON.stringify(field), sentences));
      playTournament(randomTournament(seed), seed, reader(`Random format ${seed}`, sentences));
    }
    const everything = [...sentences].join('\n');
    for (const hard of [
      'Waiting for a score',
      'Waiting for the score of your',
      'Play resumes',
      'You are in the playoffs',
      'if you qualify',
      'Closed',
      'Play ended early',
      'You missed the playoff cut',
      'Not every result is in',
    ]) {
      expect(everything).toContain(hard);
    }
  },
);
