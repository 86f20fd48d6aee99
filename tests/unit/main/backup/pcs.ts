import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Backups } from '../../../../src/main/backup/backups';
import { keepLastGood } from '../../../../src/main/settings/last-good';
import { tempDir } from '../temp-dir';

export const fixture = (path) => join(import.meta.dirname, '../../../fixtures', path);
export const log = { info() {}, warn() {}, error() {} };
const clock = { now: () => Date.parse('2027-02-13T10:05-07:00') };

export function pc(drive, options = {}) {
  const dataDir = tempDir();
  const backups = new Backups({ dataDir, log, clock, drives: async () => [drive], ...options });
  const send = (type, fields) => backups.run({ type, ...fields });
  async function must(type, fields) {
    const outcome = await send(type, fields);
    if (!outcome.ok) throw new Error(outcome.message);
    return outcome.value;
  }
  function write(name, text) {
    mkdirSync(dirname(join(dataDir, name)), { recursive: true });
    writeFileSync(join(dataDir, name), text);
  }
  /** As a kiosk of this release leaves them, so that a restore has nothing to upgrade. */
  function writeSettings(yaml) {
    write('tournament.yaml', yaml);
    keepLastGood(dataDir, yaml, true);
  }
  const backUp = async () => (await must('back-up', { place: drive })).folder;
  return { dataDir, send, must, write, writeSettings, backUp };
}

/** A year of the first release's use, and a logo. */
export function usedPc(drive, options = {}) {
  const used = pc(drive, options);
  cpSync(fixture('release-1/data'), used.dataDir, { recursive: true });
  cpSync(fixture('content/pond.png'), join(used.dataDir, 'images/Crème logo.png'));
  const yaml =
    'title: Old Cup\ntimeZone: America/Denver\ndesk: on\nlook:\n  logo: images\\Crème logo.png\n';
  used.writeSettings(yaml);
  return used;
}

/** A file's entry in a manifest. */
export function listedFile(path, bytes) {
  return { path, bytes: bytes.length, sha256: createHash('sha256').update(bytes).digest('hex') };
}

export function contentsOf(folder) {
  const names = readdirSync(folder, { recursive: true }).filter(
    (name) => !name.startsWith('set-aside'),
  );
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(
    files.map((name) => [name, readFileSync(join(folder, name), 'latin1')]),
  );
}
