import { appendFileSync, cpSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseContent } from '../../src/formats/yaml/reader/parse';
import { silentLog } from '../../src/main/log';
import { SeasonLog } from '../../src/main/desk/storage/season-log';
import { dayOf, situationAt } from '../../src/tournament/actions/change';
import { decide } from '../../src/tournament/actions/decide';
import { review, withDatesAndRules } from '../../src/tournament/actions/review';
import { instantAt } from '../../src/tournament/calendar';
import { expect, test } from '../e2e/support/kiosk';
import { teamName, tournaments } from '../support/tournaments';
import { report } from './support/figures';

const MEGABYTE = 1e6;

test('the log of a weekend with 96 teams', ({ tempDir }) => {
  const dataDir = tempDir();
  const { content } = parseContent(tournaments.eightDivisions);
  const open = () => new SeasonLog(dataDir, silentLog, () => '2027-02-19T08:00');
  let log = open();
  let [saves, time] = [0, 0];
  const situation = () =>
    situationAt(instantAt({ date: content.date, time }, content.timeZone), log.season, content);
  const act = (fields) => {
    const [before, action] = [situation(), { ...fields, confirmed: true }];
    const { season, what } = review(before, decide(before, action), action);
    log.save(withDatesAndRules(before, season), what);
    saves += 1;
  };

  for (let team = 0; team < 96; team += 1) {
    const contact = { captain: `Captain ${team}`, email: `captain${team}@example.com` };
    const division = content.divisions[team % 8].id;
    act({ type: 'add-team', name: teamName(team), division, ...contact });
  }
  act({ type: 'publish-draw', shuffle: 1 });
  const savesBeforePlay = saves;
  while (saves < savesBeforePlay + 350) {
    const day = dayOf(situation());
    const [order] = day.divisions.flatMap(({ tossesNeeded }) => tossesNeeded);
    const game = day.games.find(({ status }) => status === 'ready');
    time = game?.end ?? time;
    if (order) act({ type: 'coin-toss', order });
    else if (game) act({ type: 'score', game: game.id, home: 4 + (saves % 7), away: saves % 4 });
    else act({ type: 'announce', text: `Thanks, number ${saves}` });
    if (saves === 130) act({ type: 'close-sheet', sheet: 8 });
    if (saves === 160) act({ type: 'reopen-sheet', sheet: 8 });
  }
  const { size } = statSync(join(dataDir, 'season.log'));
  report(`season.log after ${saves} saves, MB`, size / MEGABYTE, { atMost: 5 });

  log = open();
  let undone = 0;
  for (; undone < 250 && log.undoable; undone += 1) log.undo();
  report('Saves undone after a restart, of 250 tried', undone, { atLeast: 200 });
});

test('the memory to back up and restore a released log of 460 MB', async ({ launch, tempDir }) => {
  const [dataDir, drive] = [tempDir(), tempDir()];
  cpSync(join(import.meta.dirname, '../fixtures/release-3/data'), dataDir, { recursive: true });
  const path = join(dataDir, 'season.log');
  const lines = readFileSync(path);
  while (statSync(path).size < 460 * MEGABYTE) appendFileSync(path, lines);

  const { app, page } = await launch({ dataDir, args: ['--setup'] });
  await app.evaluate(({ dialog }, folder) => {
    dialog.showOpenDialog = async () => ({ filePaths: [folder] });
  }, drive);
  const run = async (action) => {
    const outcome = await page.evaluate(
      (sent) => window.kiosk.send({ type: 'backup', action: sent }),
      action,
    );
    expect(outcome).toMatchObject({ ok: true });
    return outcome.value;
  };
  const peak = async () => (await app.evaluate(() => process.resourceUsage().maxRSS)) / 1000;

  const place = await run({ type: 'choose-folder' });
  const before = `${Math.round(await peak())} MB before it`;
  const { folder } = await run({ type: 'back-up', place });
  report('Peak memory of the main process, backup, MB', await peak(), { atMost: 300 }, before);
  await run({ type: 'restore', backup: folder });
  report('Peak memory of the main process, restore, MB', await peak(), { atMost: 300 });
});
