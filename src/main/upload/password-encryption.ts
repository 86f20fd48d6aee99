import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

export const ENCRYPTIONS = ['none', 'keychain', 'dpapi'] as const;

interface StoredPassword {
  encryption: (typeof ENCRYPTIONS)[number];
  password: string;
}

/**
 * Linux gets no encryption. Its keyring stays locked on a PC that logs in by itself, and without a
 * keyring Electron's `safeStorage` uses a key that is public.
 */
export async function encrypt(password: string): Promise<StoredPassword> {
  if (process.platform === 'win32') {
    const bytes = await dpapi('Protect', Buffer.from(password));
    return { encryption: 'dpapi', password: bytes.toString('base64') };
  }
  if (process.platform === 'darwin') {
    const { safeStorage } = await import('electron');
    const bytes = safeStorage.encryptString(password);
    return { encryption: 'keychain', password: bytes.toString('base64') };
  }
  return { encryption: 'none', password };
}

export async function decrypt({ encryption, password }: StoredPassword): Promise<string> {
  if (encryption === 'none') return password;
  const bytes = Buffer.from(password, 'base64');
  if (encryption === 'dpapi') return (await dpapi('Unprotect', bytes)).toString();
  const { safeStorage } = await import('electron');
  return safeStorage.decryptString(bytes);
}

/**
 * Windows' encryption for one user. `safeStorage` will not do there: it keeps its key in Chromium's
 * profile, and Setup, the kiosk and the command line each have a profile of their own.
 */
async function dpapi(method: 'Protect' | 'Unprotect', bytes: Buffer): Promise<Buffer> {
  const script = [
    'Add-Type -AssemblyName System.Security',
    '$given = [Convert]::FromBase64String([Console]::In.ReadToEnd())',
    `$result = [Security.Cryptography.ProtectedData]::${method}($given, $null, 'CurrentUser')`,
    '[Convert]::ToBase64String($result)',
  ].join('; ');
  const args = ['-NoProfile', '-NonInteractive', '-Command', script];
  const run = promisify(execFile)('powershell.exe', args, { windowsHide: true, timeout: 30_000 });
  // Through standard input, since other programs can read a command line.
  run.child.stdin?.end(bytes.toString('base64'));
  return Buffer.from((await run).stdout, 'base64');
}
