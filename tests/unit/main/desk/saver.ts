// A child process that saves until it is killed or refused. It prints each save once acknowledged.
import { writeSync } from 'node:fs';
import { SeasonLog } from '../../../../src/main/desk/storage/season-log';

const quiet = { info() {}, warn() {}, error() {} };
const log = new SeasonLog(process.argv[2], quiet, () => '2027-02-13T10:05');
try {
  for (;;) {
    const teamsEntered = log.season.teamsEntered + 1;
    // Several pages long, like a real season, so that a write can be cut short.
    log.save({ ...log.season, teamsEntered, announcement: 'é'.repeat(6000) }, 'Count');
    writeSync(1, `${teamsEntered}\n`);
  }
} catch (error) {
  writeSync(2, error.message);
}
