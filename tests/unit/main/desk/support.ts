import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import sample from '../../../../resources/tournament.yaml?raw';
import { parseContent } from '../../../../src/formats/yaml/reader/parse';
import { Desk } from '../../../../src/main/desk/desk';
import { printoutPdf } from '../../../../src/main/publish/printouts';
import { instantAt } from '../../../../src/tournament/calendar';
import { gameDay } from '../../../../src/tournament/game-day';

export const quietLog = { info() {}, warn() {}, error() {} };
export const sampleContent = { ...parseContent(sample).content, date: '2027-02-13', desk: true };

export function tempDir() {
  const dir = mkdtempSync(join(tmpdir(), 'desk-test-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** A real desk on a real folder, with a clock and content that the test can change. */
export function testDesk({ dataDir = tempDir(), drives = [] } = {}) {
  const open = (offsetMs) =>
    new Desk({
      dataDir,
      log: quietLog,
      clock: { offsetMs, now: () => instantAt(it.now, it.content.timeZone) },
      host: { quit: () => (it.hasQuit = true) },
      print: (...job) =>
        printoutPdf({ dataDir, host: { renderPdf: async (html) => Buffer.from(html) } }, ...job),
      content: () => it.content,
      onChange: () => (it.published += 1),
      drives: async () => drives,
    });
  let desk;
  const it = {
    dataDir,
    logPath: join(dataDir, 'season.log'),
    now: { date: '2026-11-01', time: 600 },
    content: sampleContent,
    published: 0,
    hasQuit: false,
    /** With an offset, as after `--now`. */
    restart: (offsetMs = 0) => void (desk = open(offsetMs)),
    snapshot: (loggedIn = true) => desk.snapshot(loggedIn),
    send: (type, fields = {}) => desk.run({ type, ...fields }),
    /** Sends an action that must work, agrees to whatever it asks, and returns its value. */
    async must(type, fields = {}) {
      const outcome = await it.send(type, { confirmed: true, ...fields });
      if (!outcome.ok) throw new Error(outcome.message);
      return outcome.value;
    },
    /** As `must`, for an action that takes ice away. No game that is asked about was finished. */
    async interrupt(type, fields = {}) {
      const { question } = await it.send(type, fields);
      return it.must(type, { ...fields, answers: { [question.key]: 'were-not' } });
    },
    /** Sends an action, and gives these answers to its questions in turn. Returns what came last. */
    async answer(type, fields, ...choices) {
      const answers = {};
      let outcome = await it.send(type, fields);
      for (const choice of choices) {
        answers[outcome.question.key] = choice;
        outcome = await it.send(type, { ...fields, answers });
      }
      return outcome;
    },
    /** Sets the clock to that time on the Saturday, and scores the games that are over. */
    async goTo(time) {
      it.now = { date: '2027-02-13', time: at(time) };
      await it.play(({ end }) => end <= at(time));
      const [order] = it.day().divisions.flatMap(({ tossesNeeded }) => tossesNeeded);
      if (order) await it.must('coin-toss', { order }).then(() => it.goTo(time));
    },
    team: (name) => it.snapshot().staff.teams.find((team) => team.name === name),
    day: () => gameDay(it.snapshot(), it.content.rules),
    game: (id) => it.day().games.find((game) => game.id === id),
    /** Teams called "Cat 1" and "Tug 1" upwards. */
    async enter(tomcat, tugboat = 4) {
      const rows = (count, name, division) =>
        Array.from({ length: count }, (_, index) => `${name} ${index + 1},${division}`);
      const lines = [...rows(tomcat, 'Cat', 'Tomcat'), ...rows(tugboat, 'Tug', 'Tugboat')];
      await it.mustImport(['Team,Division', ...lines].join('\n'));
    },
    async draw(tomcat, tugboat = 4) {
      await it.enter(tomcat, tugboat);
      await it.must('publish-draw', { shuffle: 1 });
    },
    /** The team with the lower number wins, and scores so that no coin toss is needed. */
    async play(wanted = () => true) {
      const next = () => it.day().games.find((game) => game.status === 'ready' && wanted(game));
      const goals = ({ name }) => 20 - Number(name.split(' ')[1]);
      for (let game = next(); game; game = next()) {
        await it.must('score', { game: game.id, home: goals(game.home), away: goals(game.away) });
      }
    },
    file(contents, name = 'sheet.csv') {
      writeFileSync(join(dataDir, name), contents);
      return { file: join(dataDir, name) };
    },
    import: (contents) => it.send('import', it.file(contents)),
    mustImport: (contents) => it.must('import', it.file(contents)),
    async exported(name) {
      return readFileSync(join((await it.must('export')).folder, name), 'utf8');
    },
  };
  it.restart();
  return it;
}

export const preliminary = ({ stage }) => stage === 'preliminary';

/** "14:05" in minutes. */
export const at = (time) =>
  time.split(':').reduce((hours, minutes) => hours * 60 + Number(minutes), 0);

/** A full field on a day that has gone to plan until that time. */
export async function saturday(time) {
  const desk = testDesk();
  await desk.draw(12);
  await desk.goTo(time);
  return desk;
}

export const names = ({ home, away }) => [home.name, away.name];
export const between = (desk, ...pair) =>
  desk.day().games.find((game) => pair.every((name) => names(game).includes(name)));
export const win = (game, name, fields) => ({
  game: game.id,
  home: game.home.name === name ? 9 : 0,
  away: game.away.name === name ? 9 : 0,
  ...fields,
});
