import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import pLimit from 'p-limit';
import { LATEST } from '../../documents/website/freshness';
import { HOME } from '../../documents/website/page';
import { Refused } from '../../tournament/refused';
import { isAsset, isOurs, isTemporaryFile, mayBeLeftOver } from '../publish/ownership';
import type { SiteFiles } from '../publish/site-folder';
import { NOT_A_FILE, type Connection } from './connection';
import { Denied } from './failures';
import { withMissing } from './host-folders';

/** The kiosk's files that are known to be on the host, by name. */
export type KnownFiles = Map<string, { size: number; hash: string }>;

export interface Receipt {
  sent: string[];
  removed: string[];
}

interface Target {
  connection: Connection;
  folder: string;
  /** Kept true at every step, so that it can be stored whenever the connection breaks. */
  known: KnownFiles;
}

/** An index.html beside one of these would hide someone's web site, such as WordPress. */
const OTHER_FIRST_PAGES = ['index.php', 'index.htm'];

/**
 * Makes the kiosk's files on the host equal to the site, and touches no others. The site may still
 * be being built. `storeKnown` is called before the first change, in case the process is killed.
 */
export async function mirror(
  target: Target,
  site: Promise<SiteFiles>,
  storeKnown: () => Promise<void>,
): Promise<Receipt> {
  const { connection, folder, known } = target;
  const onHost = await listSite(target);
  const files = await site;
  await findOwnFiles(target, onHost, files);

  const sent = namesToSend(files, known);
  const removed = [...known.keys()].filter((name) => !files.has(name));
  for (const name of [...sent, ...removed]) known.delete(name);
  await storeKnown();

  const remove = (names: string[]): Promise<void> =>
    forEach(connection, names, (name) => connection.remove(posix.join(folder, name)));
  // First, since a broken connection's last rename may still arrive, and would replace a newer page.
  await remove([...onHost.keys()].filter((name) => isTemporaryFile(name, files)));
  if (!onHost.has('assets')) {
    const { missing } = await withMissing(connection, posix.join(folder, 'assets'));
    for (const path of missing) await connection.makeFolder(path);
  }
  const uploads: Promise<void>[] = [];
  for (const names of inOrder(sent, onHost)) {
    await forEach(connection, names, async (name) => {
      const bytes = Buffer.from(files.get(name) ?? '');
      // Open pages reload when LATEST changes, so all else must be there by then.
      const waitFor = name === LATEST ? [...uploads] : [];
      const upload = connection.replace(posix.join(folder, name), bytes, () =>
        Promise.all(waitFor),
      );
      uploads.push(upload);
      await upload;
      known.set(name, { size: bytes.length, hash: hashOf(bytes) });
    });
  }
  await remove(removed);
  return { sent, removed };
}

export function namesToSend(files: SiteFiles, known: KnownFiles): string[] {
  return [...files].flatMap(([name, data]) => (known.get(name)?.hash === hashOf(data) ? [] : name));
}

/** Refuses a folder that holds someone else's first page. */
export async function requireOwnFirstPage(connection: Connection, folder: string): Promise<void> {
  const firstPages = [...(await connection.list(folder))].filter(([name]) =>
    name.startsWith('index.'),
  );
  const target = { connection, folder, known: new Map() };
  await findOwnFiles(target, new Map(firstPages), new Map([[HOME, '']]));
}

/** Returns each name on the host with its size, and forgets the known files that have changed. */
async function listSite({ connection, folder, known }: Target): Promise<Map<string, number>> {
  const [onHost, assets, latest] = await Promise.all([
    connection.list(folder),
    connection.list(posix.join(folder, 'assets')),
    known.has(LATEST)
      ? connection.read(posix.join(folder, LATEST)).then(hashOf, missingIfDenied)
      : undefined,
  ]);
  for (const [name, size] of assets) onHost.set(`assets/${name}`, size);

  // Another PC has published since, and a changed score can leave a page's size the same.
  if (latest !== known.get(LATEST)?.hash) known.clear();
  for (const [name, { size }] of known) if (onHost.get(name) !== size) known.delete(name);
  return onHost;
}

/** Reads the unknown files that may be the kiosk's. Refuses if someone else's is in the site's way. */
async function findOwnFiles(
  { connection, folder, known }: Target,
  onHost: Map<string, number>,
  files: SiteFiles,
): Promise<void> {
  const foreign = onHost.has(HOME) ? [] : OTHER_FIRST_PAGES.filter((name) => onHost.has(name));
  const unknown = [...onHost.keys()].filter(
    (name) => !known.has(name) && (files.has(name) || mayBeLeftOver(name)),
  );
  await forEach(connection, unknown, async (name) => {
    const isFile = onHost.get(name) !== NOT_A_FILE;
    const bytes = isFile ? await connection.read(posix.join(folder, name)) : Buffer.from('other');
    if (isOurs(name, bytes)) known.set(name, { size: bytes.length, hash: hashOf(bytes) });
    else if (files.has(name) && bytes.length > 0 && !isAsset(name)) foreign.push(name);
  });
  if (foreign.length === 0) return;
  throw new Refused(
    `The host's folder ${folder} holds ${foreign.sort().join(' and ')}, which the kiosk did not write, so nothing was changed. Give the site a folder of its own, such as ${posix.join(folder, 'hockey')}.`,
  );
}

/** New files go first, so that no link is ever broken. The page that most people read leads the rest. */
function inOrder(names: string[], onHost: Map<string, number>): string[][] {
  const ordinary = names.filter((name) => name !== HOME && name !== LATEST);
  const added = ordinary.filter((name) => !onHost.has(name));
  const rest = [HOME, ...ordinary.filter((name) => onHost.has(name)), LATEST];
  return [
    added.filter(isAsset),
    added.filter((name) => !isAsset(name)),
    rest.filter((name) => names.includes(name)),
  ];
}

/** Runs several tasks at a time. After a failure it starts no more, and lets the others end. */
async function forEach(
  connection: Connection,
  names: string[],
  task: (name: string) => Promise<unknown>,
): Promise<void> {
  const failures: unknown[] = [];
  await pLimit(connection.atOnce).map(names, async (name) => {
    if (failures.length === 0) await task(name).catch((error: unknown) => failures.push(error));
  });
  if (failures.length > 0) throw failures[0];
}

function missingIfDenied(error: unknown): string {
  if (error instanceof Denied) return 'missing';
  throw error;
}

function hashOf(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('base64url').slice(0, 22);
}
