import { mkdir, mkdtemp, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';

// Named for its process, since Setup and the kiosk can each be restoring.
const NAME = /^\.restoring-(?:(\d+)-)?[a-z\d]{6}$/i;

/** An empty folder for a backup's files. Clears those of killed restores, which hold only copies. */
export async function newWorkingCopy(dataDir: string): Promise<string> {
  await mkdir(dataDir, { recursive: true });
  const abandoned = (await readdir(dataDir)).filter(isAbandoned);
  await Promise.all(abandoned.map((name) => removeWorkingCopy(join(dataDir, name))));
  return mkdtemp(join(dataDir, `.restoring-${process.pid}-`));
}

export async function removeWorkingCopy(folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true }).catch(() => undefined);
}

function isAbandoned(name: string): boolean {
  const [isCopy, owner] = NAME.exec(name) ?? [];
  if (!isCopy) return false;
  // This process restores one at a time, so a folder with its number is from before a restart.
  return !owner || Number(owner) === process.pid || hasEnded(Number(owner));
}

function hasEnded(pid: number): boolean {
  try {
    // Signal 0 only asks.
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}
