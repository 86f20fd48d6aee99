import { stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod/mini';
import type { BackupAction } from '../../shared/backup';
import type { Results } from '../../shared/commands';
import { refuse, type Outcome } from '../../shared/outcome';
import { Refused } from '../../tournament/refused';
import { rinkMinute } from '../clock';
import { isInside } from '../settings/images';
import { loadFolderSettings } from '../settings/load';
import { setAsideFolder } from '../desk/storage/set-aside';
import { dispatch, refusalFor, type Handlers } from '../actions';
import { removableDrives } from '../os/drives';
import type { Clock, Log } from '../host';
import { findBackups } from './find-backups';
import { backupContentsOf, listNames } from './backup-contents';
import { isFile, unreadableNames } from './backup-files';
import { recoverInterrupted } from './interrupted';
import { MANIFEST_NAME, readManifest } from './manifest';
import { previewRestore, restore } from './restore';
import { HalfRestored } from './swap';
import { backUp } from './write-backup';

interface BackupOptions {
  dataDir: string;
  log: Log;
  clock: Pick<Clock, 'now'>;
  /** The system's dialog, which only the Setup window may show. */
  chooseFolder?: () => Promise<string | undefined>;
  /** The mounted removable drives, if not the machine's own. */
  drives?: () => Promise<string[]>;
}

const actionSchema: z.ZodMiniType<BackupAction> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('list') }),
  z.strictObject({ type: z.literal('choose-folder') }),
  z.strictObject({ type: z.literal('back-up'), place: z.string() }),
  z.strictObject({ type: z.literal('inspect'), backup: z.string() }),
  z.strictObject({ type: z.literal('restore'), backup: z.string() }),
]);

const afterFailure: Partial<Record<BackupAction['type'], string>> = {
  'back-up': 'No backup was made.',
  restore: 'Nothing was changed.',
};

/**
 * Answers the backup panel, in the kiosk and in Setup. It works on the files alone: a running kiosk
 * follows them. A path from the page counts only if it is one that was listed.
 */
export class Backups {
  /** Each chosen folder, with the device that it was on at the time. */
  private readonly chosenFolders = new Map<string, number | undefined>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly options: BackupOptions) {}

  /** Runs one action at a time, so that no backup is made of a folder that is being restored. */
  run(input: unknown): Promise<Outcome> {
    const { data: action } = actionSchema.safeParse(input);
    if (!action) return Promise.resolve(refuse('The kiosk does not know that command.'));
    const outcome = this.queue
      .then(() => dispatch(this.handlers, action))
      .then(
        (value): Outcome => ({ ok: true, value }),
        (error: unknown) => this.explain(action, error),
      );
    this.queue = outcome;
    return outcome;
  }

  private readonly handlers: Handlers<BackupAction, Results['backup']> = {
    list: () => this.list(),
    'choose-folder': () => this.chooseFolder(),
    'back-up': ({ place }) => this.backUpTo(place),
    inspect: async ({ backup }) => previewRestore(this.options.dataDir, await this.listed(backup)),
    restore: async ({ backup }) => {
      const { dataDir, log } = this.options;
      recoverInterrupted(dataDir, log);
      const restored = await restore(dataDir, await this.listed(backup), this.now());
      log.warn(`Restored ${backup}. The data from before is in ${setAsideFolder(dataDir)}.`);
      return restored;
    },
  };

  private async backUpTo(place: string): Promise<Results['backup']['back-up']> {
    const { dataDir, log } = this.options;
    // An unmounted drive may leave an empty folder behind, which is on the PC's own device.
    const device = await deviceOf(place);
    const checkDrive = async (): Promise<void> => {
      const isListed = (await this.places()).includes(place);
      if (!isListed || device === undefined || (await deviceOf(place)) !== device)
        throw gone('drive');
    };
    recoverInterrupted(dataDir, log);
    const folder = await backUp({ dataDir, place, madeAt: this.now(), checkDrive });
    log.info(`Backed up to ${folder}.`);
    const holds = backupContentsOf(folder, readManifest(folder));
    const leftOut = unreadableNames(dataDir);
    if (leftOut.length > 0)
      holds.warnings.push(`Left out, since the name cannot be read: ${listNames(leftOut)}.`);
    return { folder, holds };
  }

  private async chooseFolder(): Promise<string | null> {
    const chosen = await this.options.chooseFolder?.();
    if (!chosen) return null;
    if (isInside(this.options.dataDir, chosen)) {
      throw new Refused(
        'Choose a folder outside the data folder, or its backups are lost with it.',
      );
    }
    // Whoever chooses a backup itself must not have the next one written inside it.
    const folder = isFile(join(chosen, MANIFEST_NAME)) ? dirname(chosen) : chosen;
    this.chosenFolders.set(folder, await deviceOf(folder));
    return folder;
  }

  private async list(): Promise<Results['backup']['list']> {
    const places = (await this.places()).map(async (path) => ({
      path,
      name: basename(path) || path,
      backups: await findBackups(path),
    }));
    return {
      places: await Promise.all(places),
      setAside: await findBackups(setAsideFolder(this.options.dataDir)),
      canChooseFolder: this.options.chooseFolder !== undefined,
    };
  }

  private async places(): Promise<string[]> {
    const drives = await (this.options.drives ?? removableDrives)();
    const chosen = [...this.chosenFolders].map(async ([folder, device]) =>
      (await deviceOf(folder)) === device ? [folder] : [],
    );
    return [...new Set([...drives, ...(await Promise.all(chosen)).flat()])];
  }

  private async listed(backup: string): Promise<string> {
    const { places, setAside } = await this.list();
    const found = [...places.flatMap(({ backups }) => backups), ...setAside];
    if (!found.some(({ path }) => path === backup)) throw gone('backup');
    return backup;
  }

  private now(): string {
    const { dataDir, clock } = this.options;
    return rinkMinute(clock.now(), loadFolderSettings(dataDir).shown?.content?.timeZone);
  }

  private explain({ type }: BackupAction, error: unknown): Outcome {
    const cause = refusalFor(error, `Backup, ${type}`, this.options.log).message;
    const after = error instanceof HalfRestored ? undefined : afterFailure[type];
    const message = after ? `${cause} ${after}` : cause;
    if (error instanceof Refused) this.options.log.warn(`Backup, ${type}: ${message}`);
    return refuse(message);
  }
}

async function deviceOf(path: string): Promise<number | undefined> {
  return (await stat(path).catch(() => undefined))?.dev;
}

function gone(what: string): Refused {
  return new Refused(`That ${what} is no longer there. Is the drive still plugged in?`);
}
