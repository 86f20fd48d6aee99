import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod/mini';
import { ignoringErrors } from '../../shared/outcome';
import type { WebHost } from '../../shared/web-host';
import { Refused } from '../../tournament/refused';
import { causeOf } from '../files/disk-errors';
import { replaceFile } from '../files/replace-file';
import { hostFile } from './host-file';
import { decrypt, encrypt, ENCRYPTIONS } from './password-encryption';

// Neither file goes into a backup, so a restored copy never starts to publish unasked.

export interface StoredHost extends WebHost {
  /** New at each save. The password's file has the same, so it is never sent to another host. */
  id: string;
}

const hostSchema = z.object({
  version: z.literal(1),
  id: z.string(),
  protocol: z.enum(['sftp', 'ftps']),
  name: z.string(),
  port: z.int(),
  user: z.string(),
  folder: z.string(),
  pin: z.nullable(z.string()),
});

const passwordSchema = z.object({
  version: z.literal(1),
  id: z.string(),
  encryption: z.enum(ENCRYPTIONS),
  password: z.string(),
});

const OWNER_ONLY = 0o600;

const passwordFile = (dataDir: string): string => join(dataDir, 'web-host-password.json');

/** Undefined if no host is stored. */
export function readHost(dataDir: string): StoredHost | undefined {
  if (!existsSync(hostFile(dataDir))) return undefined;
  const stored = readJson(hostFile(dataDir), hostSchema);
  if (stored) return stored;
  throw new Refused(`${hostFile(dataDir)} cannot be read. Enter the web host again.`);
}

export async function readHostPassword(dataDir: string, host: StoredHost): Promise<string> {
  const stored = readJson(passwordFile(dataDir), passwordSchema);
  const password = stored?.id === host.id && (await decrypt(stored).catch(() => undefined));
  if (password) return password;
  throw new Refused("The web host's stored password cannot be read on this PC. Enter it again.");
}

export async function storeHost(dataDir: string, host: WebHost, password: string): Promise<void> {
  const header = { version: 1, id: randomUUID() };
  try {
    writeJson(passwordFile(dataDir), { ...header, ...(await encrypt(password)) });
    writeJson(hostFile(dataDir), { ...host, ...header });
  } catch (error) {
    throw new Refused(`The web host was not stored: ${causeOf(error)}.`);
  }
}

export function removeHost(dataDir: string): void {
  rmSync(hostFile(dataDir), { force: true });
  rmSync(passwordFile(dataDir), { force: true });
}

function readJson<Value>(path: string, schema: z.ZodMiniType<Value>): Value | undefined {
  return ignoringErrors(() => schema.parse(JSON.parse(readFileSync(path, 'utf8'))));
}

function writeJson(path: string, value: object): void {
  replaceFile(path, `${JSON.stringify(value, null, 2)}\n`, OWNER_ONLY);
}
