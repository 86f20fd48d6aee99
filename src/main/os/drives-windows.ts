import { execFile } from 'node:child_process';
import { access } from 'node:fs/promises';
import { promisify } from 'node:util';

const ROOTS = 'DEFGHIJKLMNOPQRSTUVWXYZ'.split('').map((letter) => `${letter}:\\`);

// Sticks and cards are of drive type 2. A USB hard disk is "fixed", and known by its media type.
const REMOVABLE_LETTERS = `
  (Get-CimInstance Win32_LogicalDisk -Filter 'DriveType=2').DeviceID;
  (Get-CimInstance Win32_DiskDrive | Where-Object MediaType -match 'External|Removable' |
    Get-CimAssociatedInstance -ResultClassName Win32_DiskPartition |
    Get-CimAssociatedInstance -ResultClassName Win32_LogicalDisk).DeviceID
`.replace(/\s+/g, ' ');

async function askPowerShell(): Promise<string> {
  const args = ['-NoProfile', '-NonInteractive', '-Command', REMOVABLE_LETTERS];
  const options = { windowsHide: true, timeout: 15_000 };
  return (await promisify(execFile)('powershell.exe', args, options)).stdout;
}

/** Lists the removable drives. PowerShell is slow to start, so it is asked only after a change. */
export function windowsDrives(
  reach: (root: string) => Promise<void> = access,
  queryRemovable = askPowerShell,
): () => Promise<string[]> {
  let known = { present: '', removable: Promise.resolve<string[]>([]) };
  return async () => {
    const found = await Promise.allSettled(ROOTS.map((root) => reach(root)));
    const roots = ROOTS.filter((_, index) => found[index]?.status === 'fulfilled');
    if (roots.join() !== known.present) {
      const removable = queryRemovable().then(
        (answer) => roots.filter((root) => answer.includes(root.slice(0, 2))),
        // Where PowerShell is forbidden, too many drives are better than none.
        () => roots,
      );
      known = { present: roots.join(), removable };
    }
    return known.removable;
  };
}
