import { mkdirSync, statSync } from 'node:fs';

/**
 * Makes a folder and those above it, and returns the first that it made. It looks first because on
 * Windows `mkdir` fails on a drive's root, even with `recursive`.
 */
export function makeFolder(path: string, mode?: number): string | undefined {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return undefined;
  return mkdirSync(path, { recursive: true, mode });
}
