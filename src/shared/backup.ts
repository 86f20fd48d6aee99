// Types only, so that nothing of backing up is loaded until it is asked for.

export type BackupAction =
  | { type: 'list' }
  /** This action opens the system's dialog, so only the Setup window may send it. */
  | { type: 'choose-folder' }
  | { type: 'back-up'; place: string }
  | { type: 'inspect'; backup: string }
  | { type: 'restore'; backup: string };

/** A drive, or a folder that was chosen. */
export interface BackupPlace {
  path: string;
  name: string;
  /** Newest first. */
  backups: FoundBackup[];
}

export interface FoundBackup {
  path: string;
  title: string;
  /** The rink's date and time, as 2027-02-13T10:05. Null if the backup cannot be read. */
  madeAt: string | null;
}

/** What a data folder, or a backup of one, holds. */
export interface BackupContents {
  title: string | null;
  teams: number;
  results: number;
  pastSeasons: number;
  images: number;
  /** The desk's last save, as 2027-02-13T10:05. */
  savedAt: string | null;
  /** Whatever is missing or damaged in it. */
  warnings: string[];
}

export interface RestorePreview {
  madeAt: string;
  backup: BackupContents;
  present: BackupContents;
  /** The e-mail address of the login that the restore brings, or null if the login stays. */
  newLogin: string | null;
}
