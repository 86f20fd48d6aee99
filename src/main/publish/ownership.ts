import { createHash, randomBytes } from 'node:crypto';

// Each file proves by itself that the kiosk wrote it under that name. A list of files kept in the
// folder could be lost by a sync tool, or be out of date after a power cut.

const ASSET = /^assets\/[a-z\d-]+\.([\da-f]{10})\.[a-z\d]+$/;
const TEAM_FILE = /^team-[\w-]+\.(html|ics)$/;
/** The ending of a file that is being written, by `atomically` or by an upload. */
const TEMPORARY_ENDING = /\.tmp-\d{10}[\da-f]{6}$/;

function digest(data: string | Uint8Array): string {
  return createHash('sha256').update('pond-hockey-kiosk').update(data).digest('hex').slice(0, 10);
}

/** Marks a page or calendar as the kiosk's. The mark holds the name, so a renamed copy is left alone. */
export function signatureOf(name: string): string {
  return `Pond Hockey Kiosk ${digest(name)}`;
}

/** A font's or picture's name holds a digest of its bytes, which also keeps caches right. */
export function assetName(name: string, data: string | Uint8Array): string {
  return `assets/${name.replace(/\.(?=\w+$)/, `.${digest(data)}.`)}`;
}

export function isAsset(name: string): boolean {
  return ASSET.test(name);
}

/** Whether an earlier site could have had a file of this name that a later one lacks. */
export function mayBeLeftOver(name: string): boolean {
  return isAsset(name) || TEAM_FILE.test(name);
}

/** A new name each time, since the host may still be writing the file of an upload that broke. */
export function temporaryName(name: string): string {
  const digits = String(Date.now()).padStart(10, '0').slice(-10);
  return `${name}.tmp-${digits}${randomBytes(3).toString('hex')}`;
}

/** Whether the file was left behind by a write or an upload that was interrupted. */
export function isTemporaryFile(name: string, siteFiles: ReadonlyMap<string, unknown>): boolean {
  const target = name.replace(TEMPORARY_ENDING, '');
  return target !== name && (siteFiles.has(target) || mayBeLeftOver(target));
}

export function isOurs(name: string, bytes: Buffer): boolean {
  const named = ASSET.exec(name)?.[1];
  return named ? named === digest(bytes) : bytes.includes(signatureOf(name));
}
