import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { FoundBackup } from '../../shared/backup';
import { ignoringErrors } from '../../shared/outcome';
import { MANIFEST_NAME, readManifest } from './manifest';

export const DRIVE_FOLDER = 'pond-hockey-backups';

/** Deep enough for a backup that someone has moved, with its parent, into a folder of their own. */
const DEPTH = 3;
/** Without a limit, a hard disk full of photos would be searched for minutes. */
const MOST_FOLDERS = 500;

/** Newest first. One that cannot be read is listed too, last, so that it can say what is wrong. */
export async function findBackups(place: string): Promise<FoundBackup[]> {
  return (await backupsAmong([place], DEPTH))
    .map((path) => {
      const manifest = ignoringErrors(() => readManifest(path));
      return { path, title: manifest?.title ?? basename(path), madeAt: manifest?.madeAt ?? null };
    })
    .sort((a, b) => sortKey(b).localeCompare(sortKey(a), 'en', { numeric: true }));
}

function sortKey({ madeAt, path }: FoundBackup): string {
  return `${madeAt ?? '0'} ${path}`;
}

async function backupsAmong(folders: string[], depth: number): Promise<string[]> {
  const [backups, below]: [string[], string[]] = [[], []];
  const look = async (folder: string): Promise<void> => {
    const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
    if (entries.some(({ name }) => name === MANIFEST_NAME)) return void backups.push(folder);
    const inner = entries.filter((entry) => entry.isDirectory() && !/^[.$]/.test(entry.name));
    for (const { name } of inner) below.push(join(folder, name));
  };
  await Promise.all(folders.map(look));
  if (depth === 0) return backups;
  const next = below.filter((path, index) => index < MOST_FOLDERS || path.includes(DRIVE_FOLDER));
  return [...backups, ...(await backupsAmong(next, depth - 1))];
}
