// A child process that backs up, restores or recovers, and kills itself just before its Nth change
// to the disk. If it gets to the end, it prints how many changes there were.
import fs from 'node:fs';
import { Backups } from '../../../../src/main/backup/backups';
import { recoverInterrupted } from '../../../../src/main/backup/interrupted';
import { isSwapPending } from '../../../../src/main/backup/swap';

const [dataDir, drive, action, lastStep] = process.argv.slice(2);
let steps = 0;
for (const name of ['mkdir', 'mkdtemp', 'writeFile', 'rename', 'rm', 'rmdir', 'unlink']) {
  for (const [owner, key] of [
    [fs, name],
    [fs, `${name}Sync`],
    [fs.promises, name],
  ]) {
    const change = owner[key];
    owner[key] = (...args) => {
      steps += 1;
      const isLast =
        lastStep === 'once decided' ? isSwapPending(dataDir) : steps === Number(lastStep);
      if (isLast) process.kill(process.pid, 'SIGKILL');
      return change(...args);
    };
  }
}

const log = { info() {}, warn() {}, error() {} };
const clock = { now: () => Date.parse('2027-02-14T09:00-07:00') };
async function work() {
  if (action === 'recover') return recoverInterrupted(dataDir, log);
  const backups = new Backups({ dataDir, log, clock, drives: async () => [drive] });
  const outcome = await backups.run(JSON.parse(action));
  if (!outcome.ok) throw new Error(outcome.message);
}
void work().then(() => fs.writeSync(1, String(steps)));
