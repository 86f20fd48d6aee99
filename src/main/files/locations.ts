import { readdir, stat } from 'node:fs/promises';
import { basename, join, relative } from 'node:path';
import type { FileLocation } from '../../shared/desk';
import { Refused } from '../../tournament/refused';
import { causeOf, whyUnreadable } from './disk-errors';
import { replaceFile } from './replace-file';

const SPREADSHEET = /\.(csv|tsv|xlsx|xlsm|xls|ods|numbers)$/i;
// What operating systems and Excel leave beside a person's own files.
const CLUTTER = /^([.$~]|System Volume Information$)/;
const MAX_FILES = 50;

/**
 * Where staff can fetch and put files by touch, since a system dialog would give access to the desktop.
 * A path from the page counts only if it is on this list.
 */
export class FileLocations {
  constructor(
    private readonly dataDir: string,
    private readonly drives: () => Promise<string[]>,
  ) {}

  async list(): Promise<FileLocation[]> {
    const drives = (await this.drives()).map((path) => ({ path, name: basename(path) || path }));
    const locations = [...drives, { path: this.dataDir, name: 'Data folder' }];
    return Promise.all(
      locations.map(async ({ path, name }) => {
        const problem = await readdir(path).then(() => undefined, whyUnreadable);
        return { path, name, files: await filesIn(path), problem };
      }),
    );
  }

  async file(path: string): Promise<string> {
    const files = (await this.list()).flatMap((location) => location.files);
    if (files.some((file) => file.path === path)) return path;
    throw new Refused('That file is no longer there. Is the drive still plugged in?');
  }

  /** The folder for public files. It is the kiosk's own, so no file of the user's is replaced. */
  outputFolder(location = this.dataDir): Promise<string> {
    return this.folderIn(location, 'exports');
  }

  /** The folder for files with captains' contacts, which must not be uploaded with the web site. */
  privateFolder(location = this.dataDir): Promise<string> {
    return this.folderIn(location, 'private-exports');
  }

  private async folderIn(location: string, name: string): Promise<string> {
    if (location === this.dataDir) return join(location, name);
    if ((await this.drives()).includes(location)) return join(location, `pond-hockey-${name}`);
    throw new Refused('That drive is no longer there. Is it still plugged in?');
  }
}

/** The file is whole and on the disk when this returns, since a USB drive is pulled out right afterward. */
export function writeOutput(path: string, data: string | Uint8Array): void {
  try {
    replaceFile(path, data);
  } catch (error) {
    throw new Refused(`${path} could not be written: ${causeOf(error)}.`);
  }
}

/** The spreadsheets at the top of a location and one folder down, newest first. */
async function filesIn(location: string): Promise<FileLocation['files']> {
  const dated = await Promise.all(
    (await spreadsheetsIn(location, 1)).map(async (path) => ({
      path,
      saved: (await stat(path).catch(() => undefined))?.mtimeMs ?? 0,
    })),
  );
  return dated
    .sort((a, b) => b.saved - a.saved)
    .slice(0, MAX_FILES)
    .map(({ path }) => ({ path, name: relative(location, path) }));
}

async function spreadsheetsIn(folder: string, depth: number): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const found = entries
    .filter(({ name }) => !CLUTTER.test(name))
    .map(async (entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return depth > 0 ? spreadsheetsIn(path, depth - 1) : [];
      return entry.isFile() && SPREADSHEET.test(entry.name) ? [path] : [];
    });
  return (await Promise.all(found)).flat();
}
