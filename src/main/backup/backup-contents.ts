import { join } from 'node:path';
import type { BackupContents } from '../../shared/backup';
import { ignoringErrors } from '../../shared/outcome';
import { readTail } from '../desk/storage/log-file';
import { LOG_NAME } from '../desk/storage/log-status';
import { loadFolderSettings } from '../settings/load';
import { filesToBackUp, imagesNamedBy } from './backup-files';
import type { Manifest } from './manifest';

/** Sums up a data folder, or with its manifest a backup, in which files may have other names. */
export function backupContentsOf(folder: string, manifest?: Manifest): BackupContents {
  const paths = manifest?.files.map(({ path }) => path) ?? filesToBackUp(folder);
  const { shown, isGood } = loadFolderSettings(folder);
  const images = imagesNamedBy(shown?.content, folder);
  const missing = images.filter((path) => !paths.includes(path));
  const tail = ignoringErrors(() => readTail(join(folder, LOG_NAME)));
  const season = tail?.save?.season;
  const warnings = [
    !isGood && 'tournament.yaml is missing or has a mistake.',
    missing.length > 0 && `An image that the settings name is missing: ${listNames(missing)}.`,
    tail?.flaws.size !== 0 && `${LOG_NAME} cannot be read to its end.`,
  ];
  return {
    title: shown?.content?.title ?? null,
    teams: season?.teams.filter(({ status }) => status !== 'cancelled').length ?? 0,
    results: Object.keys(season?.draw?.results ?? {}).length,
    pastSeasons: paths.filter(
      (path) => path.startsWith('seasons/') && path.endsWith(`/${LOG_NAME}`),
    ).length,
    images: images.length - missing.length,
    savedAt: tail?.save?.at || null,
    warnings: warnings.filter((warning) => warning !== false),
  };
}

/** The first three paths, for a message. */
export function listNames(paths: string[]): string {
  const more = paths.length > 3 ? ` and ${paths.length - 3} more` : '';
  return (
    paths
      .slice(0, 3)
      .join(', ')
      .replace(/\p{Cc}/gu, '?') + more
  );
}
