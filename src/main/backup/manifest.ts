import { join } from 'node:path';
import { z } from 'zod/mini';
import { Refused } from '../../tournament/refused';
import { readUpTo } from '../files/read-file';
import { ignoringErrors } from '../../shared/outcome';
import { belongsInBackup } from './backup-files';
import { HashingReader } from './hashing-reader';

export const MANIFEST_NAME = 'pond-hockey-backup.json';
export const BACKUP_VERSION = 3;
const MAX_MANIFEST_BYTES = 5_000_000;

const listedFileSchema = z
  .object({
    /** The file's path in the data folder. */
    path: z.string().check(z.refine(belongsInBackup)),
    /** The file's path in the backup, if that differs. Version 2 added it. */
    storedAs: z.optional(z.string()),
    bytes: z.int(),
    sha256: z.string(),
  })
  .check(z.refine(({ path, storedAs = path }) => staysInside(storedAs)));

const manifestSchema = z.object({
  version: z.literal([1, 2, BACKUP_VERSION]),
  madeAt: z.iso.datetime({ local: true, precision: -1 }),
  title: z.string(),
  files: z.array(listedFileSchema),
});

/** The list of files that makes a folder a backup. */
export type Manifest = z.infer<typeof manifestSchema>;
type ListedFile = Manifest['files'][number];

/** Text that `readManifest` can read back. */
export function manifestText(manifest: Manifest): string {
  const text = JSON.stringify(manifest, null, 2);
  if (Buffer.byteLength(text) < MAX_MANIFEST_BYTES) return `${text}\n`;
  throw new Refused(
    'The folders backups and seasons hold too many files. Move out those that the kiosk did not write.',
  );
}

export function readManifest(folder: string): Manifest {
  const file = readUpTo(MAX_MANIFEST_BYTES, join(folder, MANIFEST_NAME));
  const json =
    'bytes' in file &&
    ignoringErrors((): unknown => JSON.parse(new TextDecoder().decode(file.bytes)));
  if (z.object({ version: z.int().check(z.gt(BACKUP_VERSION)) }).safeParse(json).success) {
    throw fromNewerVersion();
  }
  const { data } = manifestSchema.safeParse(json);
  if (!data) throw damaged(`its list of files, ${MANIFEST_NAME}, cannot be read`);
  return data;
}

/** Yields a backed-up file piece by piece. At its end it refuses if the file has changed. */
export async function* readListedFile(folder: string, file: ListedFile): AsyncGenerator<Buffer> {
  const path = join(folder, file.storedAs ?? file.path);
  const reader = new HashingReader(path, (cause) =>
    damaged(`${file.path} cannot be read, since ${cause}`),
  );
  if ((await reader.size()) === file.bytes) {
    yield* reader.chunks();
    if (reader.digest().sha256 === file.sha256) return;
  }
  throw damaged(`${file.path} is not as it was written`);
}

/** Reads every file of a backup, and refuses if any differs from the manifest. */
export async function checkBackup(folder: string): Promise<Manifest> {
  const manifest = readManifest(folder);
  await oneByOne(manifest.files, async (file) => {
    for await (const _chunk of readListedFile(folder, file));
  });
  return manifest;
}

/** Waits for each item's work before the next, so that a slow drive has one file at a time. */
export async function oneByOne<Item>(
  items: Item[],
  work: (item: Item, index: number) => Promise<unknown>,
): Promise<void> {
  // oxlint-disable-next-line no-await-in-loop -- That is its purpose.
  for (const [index, item] of items.entries()) await work(item, index);
}

export function fromNewerVersion(): Refused {
  return new Refused('This backup is from a newer version of the kiosk. Install that version.');
}

/** Checks for every system, since Windows drops the dots and spaces at the end of a name, and splits it at "\". */
function staysInside(path: string): boolean {
  return !path.split('/').some((name) => /^[. ]*$|\\/.test(name));
}

function damaged(why: string): Refused {
  return new Refused(`This backup is damaged: ${why}.`);
}
