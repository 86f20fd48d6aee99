import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ignoringErrors } from '../../shared/outcome';
import { codeOf } from '../files/disk-errors';

// A backup or restore is put together in a hidden folder, its draft, which one rename then makes
// real. A draft holds only copies. It is named for its process, since Setup and the kiosk both work.

type DraftKind = 'backing-up' | 'restoring';

const DRAFT_NAME = /^\.(?:backing-up|restoring)-(?:(\d+)-)?[a-z\d]{6}$/i;

export function newDraft(parent: string, kind: DraftKind): string {
  return mkdtempSync(join(parent, `.${kind}-${process.pid}-`));
}

export function removeDraft(draft: string): void {
  ignoringErrors(() => rmSync(draft, { recursive: true, force: true }));
}

/** The drafts that killed processes left in a folder. Ask only while this process has none there. */
export function abandonedDrafts(parent: string): string[] {
  const names = ignoringErrors(() => readdirSync(parent)) ?? [];
  return names.filter(isAbandoned).map((name) => join(parent, name));
}

function isAbandoned(name: string): boolean {
  const [isDraft, owner] = DRAFT_NAME.exec(name) ?? [];
  if (!isDraft) return false;
  // After a restart, a process may get the id that its predecessor had.
  return !owner || Number(owner) === process.pid || hasEnded(Number(owner));
}

function hasEnded(pid: number): boolean {
  try {
    // Signal 0 only checks that the process exists.
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}
