import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import pLimit from 'p-limit';
import { LATEST } from '../../documents/website/freshness';
import { HOME } from '../../documents/website/page';
import { Refused } from '../../tournament/refused';
import { isAsset, isOurs, isTemporaryFile, mayBeLeftOver } from '../publish/ownership';
import type { SiteFiles } from '../publish/site-folder';
import { NOT_A_FILE, type Connection } from './connection';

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
 * Makes the kiosk's files on the host equal to `files`, and touches no others.
 * `storeKnown` is called before the first change, in case the process is killed during it.
 */
export async function mirror(
  target: Target,
  files: SiteFiles,
  storeKnown: () => Promise<void>,
): Promise<Receipt> {
  const { connection, folder, known } = target;
  const { onHost, hasAssets } = await survey(target, files);

  const sent = [...files]
    .filter(([name, data]) => known.get(name)?.hash !== hashOf(data))
    .map(([name]) => name);
  const removed = [...onHost.keys()].filter(
    (name) => !files.has(name) && (known.has(name) || isTemporaryFile(name, files)),
  );
  for (const name of [...sent, ...removed]) known.delete(name);
  await storeKnown();

  if (!hasAssets) {
    if (!(await connection.isFolder(folder))) await connection.makeFolder(folder);
    await connection.makeFolder(posix.join(folder, 'assets'));
  }
  for (const names of inOrder(sent, onHost)) {
    await forEach(connection, names, async (name) => {
      const bytes = Buffer.from(files.get(name) ?? '');
      await connection.replace(posix.join(folder, name), bytes);
      known.set(name, { size: bytes.length, hash: hashOf(bytes) });
    });
  }
  await forEach(connection, removed, (name) => connection.remove(posix.join(folder, name)));
  return { sent, removed };
}

/** Refuses a folder that holds someone else's first page. */
export async function requireOwnFirstPage(connection: Connection, folder: string): Promise<void> {
  await survey({ connection, folder, known: new Map() }, new Map([[HOME, '']]), () => false);
}

/** Lists the folder and corrects `known`. Refuses if someone else's file has a name of the site. */
async function survey(
  { connection, folder, known }: Target,
  files: SiteFiles,
  mayBeOld = mayBeLeftOver,
): Promise<{ onHost: Map<string, number>; hasAssets: boolean }> {
  const read = (name: string): Promise<Buffer> => connection.read(posix.join(folder, name));
  const [top, assets, latest] = await Promise.all([
    connection.list(folder),
    connection.list(posix.join(folder, 'assets')),
    known.has(LATEST) ? read(LATEST).then(hashOf, () => 'unreadable') : undefined,
  ]);
  const onHost = new Map(top);
  for (const [name, size] of assets) onHost.set(`assets/${name}`, size);

  // Another PC has published since, and a changed score can leave a page's size the same.
  if (latest !== known.get(LATEST)?.hash) known.clear();
  for (const [name, { size }] of known) if (onHost.get(name) !== size) known.delete(name);

  const foreign = onHost.has(HOME) ? [] : OTHER_FIRST_PAGES.filter((name) => onHost.has(name));
  const unknown = [...onHost.keys()].filter(
    (name) => !known.has(name) && (files.has(name) || mayBeOld(name)),
  );
  await forEach(connection, unknown, async (name) => {
    const bytes = onHost.get(name) === NOT_A_FILE ? Buffer.from('not a file') : await read(name);
    if (isOurs(name, bytes)) known.set(name, { size: bytes.length, hash: hashOf(bytes) });
    else if (files.has(name) && bytes.length > 0 && !isAsset(name)) foreign.push(name);
  });
  if (foreign.length === 0) return { onHost, hasAssets: top.has('assets') };
  throw new Refused(
    `The host's folder ${folder} holds ${foreign.sort().join(' and ')}, which the kiosk did not write, so nothing was changed. Give the site a folder of its own, such as ${posix.join(folder, 'hockey')}.`,
  );
}

/**
 * New files go first, so that no link is ever broken. The page that most people read leads the
 * rest. Open pages reload when the last file changes, so all else must be there by then.
 */
function inOrder(names: string[], onHost: Map<string, number>): string[][] {
  const ordinary = names.filter((name) => name !== HOME && name !== LATEST);
  const added = ordinary.filter((name) => !onHost.has(name));
  return [
    added.filter(isAsset),
    added.filter((name) => !isAsset(name)),
    [...names.filter((name) => name === HOME), ...ordinary.filter((name) => onHost.has(name))],
    names.filter((name) => name === LATEST),
  ];
}

/** Runs several tasks at a time. After a failure it starts no more, and lets the others end. */
async function forEach(
  connection: Connection,
  names: string[],
  task: (name: string) => Promise<void>,
): Promise<void> {
  const failures: unknown[] = [];
  await pLimit(connection.atOnce).map(names, async (name) => {
    if (failures.length === 0) await task(name).catch((error: unknown) => failures.push(error));
  });
  if (failures.length > 0) throw failures[0];
}

function hashOf(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('base64url').slice(0, 22);
}
