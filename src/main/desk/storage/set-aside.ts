import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ignoringErrors } from '../../../shared/outcome';
import { LOG_NAME } from './log-status';

/** Where a restore puts the data that it replaces, a folder each time. */
export function setAsideFolder(dataDir: string): string {
  return join(dataDir, 'set-aside');
}

export function setAsideLogs(dataDir: string): string[] {
  const folder = setAsideFolder(dataDir);
  const names = ignoringErrors(() => readdirSync(folder)) ?? [];
  return names.map((name) => join(folder, name, LOG_NAME));
}
