import { z } from 'zod/mini';
import type { SeasonValues } from '../tournament/actions/decide';
import type { DeskAction } from '../tournament/actions/schema';
import type { Consequence } from '../tournament/cancellation';
import type { Drawn } from '../tournament/draw';
import type { Season, Team } from '../tournament/season';
import type {
  BackupAction,
  BackupContents,
  BackupPlace,
  FoundBackup,
  RestorePreview,
} from './backup';
import type { FileLocation } from './desk';
import type { ImportReport } from './imports';
import type {
  DraftFindings,
  ImagePlace,
  NamedDisplay,
  OpenedSettings,
  SettingsAction,
} from './settings/actions';
import { webHostActionSchema, type HostTest, type UploadStatus, type WebHost } from './web-host';
import { websiteActionSchema, type SavedFile, type WebsiteChoices } from './website';

// Every command that a page can send to main, and its result. Any of them may be refused instead.

const typed = z.string().check(z.maxLength(1000));
const stuckInput = z.enum(['touch', 'key']);

export const commandSchema = z.discriminatedUnion('type', [
  // These commands have no result.
  z.strictObject({ type: z.literal('log-in'), email: typed, password: typed }),
  z.strictObject({ type: z.literal('log-out') }),
  // A touch on the screen keeps a login alive, and wakes a sleeping kiosk.
  z.strictObject({ type: z.literal('activity') }),
  z.strictObject({ type: z.literal('report-error'), message: z.string().check(z.maxLength(4000)) }),
  z.strictObject({ type: z.literal('report-stuck'), input: stuckInput }),

  // These commands carry an action, whose result is listed below. The first three areas check their
  // own actions, so that their code stays unloaded until it is needed.
  z.strictObject({ type: z.literal('desk'), action: z.custom<DeskAction>() }),
  z.strictObject({ type: z.literal('settings'), action: z.custom<SettingsAction>() }),
  z.strictObject({ type: z.literal('backup'), action: z.custom<BackupAction>() }),
  z.strictObject({ type: z.literal('website'), action: websiteActionSchema }),
  z.strictObject({ type: z.literal('web-host'), action: webHostActionSchema }),
]);

export type StuckInput = z.infer<typeof stuckInput>;
export type Command = z.infer<typeof commandSchema>;

export interface Results {
  desk: AgreesWithRules<DeskResults>;
  settings: SettingsResults;
  backup: BackupResults;
  website: WebsiteResults;
  'web-host': WebHostResults;
}

export type ResultOf<Sent extends Command> = Sent extends {
  type: infer Area extends keyof Results;
  action: { type: infer Type };
}
  ? Results[Area][Type & keyof Results[Area]]
  : void;

/** Fails to compile if a rule in `decide.ts` is missing from the list, or returns something else. */
type AgreesWithRules<Listed extends RuleResults> = Listed;
type RuleResults = {
  [Type in keyof SeasonValues]: SeasonValues[Type] extends undefined ? void : SeasonValues[Type];
};

interface DeskResults {
  // Teams
  'add-team': { team: Team['id']; waitlisted: boolean; warnings: string[] };
  'edit-team': DeskResults['add-team'];
  'cancel-team': Consequence;
  'remove-team': void;
  'accept-team': void;
  'replace-team': void;
  'move-division': void;
  withdraw: void;
  reinstate: void;
  'lift-ban': void;

  // The schedule
  'preview-draw': Drawn;
  'publish-draw': void;
  'save-game': void;
  'remove-game': void;
  'add-break': void;
  'remove-break': void;

  // Play
  score: void;
  forfeit: void;
  'clear-result': void;
  'coin-toss': void;
  'apply-rules': void;
  announce: void;

  // When the day changes
  delay: void;
  'resume-play': void;
  'close-sheet': void;
  'reopen-sheet': void;
  'move-games': void;
  'replay-game': void;
  'close-day': void;
  'reopen-day': void;
  'finish-by': void;
  'restore-plan': void;
  'end-day': void;
  'resume-day': void;

  // Seasons
  postpone: void;
  'carry-over': void;
  'new-season': void;
  'read-season': Season;

  // Files
  'list-files': FileLocation[];
  'preview-import': ImportReport;
  import: ImportReport;
  export: { folder: string };
  'save-pdf': { file: string };

  // The desk itself
  undo: void;
  'restore-backup': void;
  'accept-clock': void;
  quit: void;
}

interface SettingsResults {
  open: OpenedSettings;
  check: DraftFindings;
  save: OpenedSettings;
  undo: OpenedSettings;
  'put-back': OpenedSettings;
  discard: void;
  'list-images': ImagePlace[];
  'list-displays': NamedDisplay[];
  /** Null while no login is stored, and empty if the stored one is damaged. */
  'login-email': string | null;
  'read-image': Uint8Array<ArrayBuffer>;
  /** The name to give the setting. */
  'copy-image': string;
  'add-image': string;
  /** Whether autostart is on, in words. */
  autostart: string;
  'choose-folder': string | null;
  'start-kiosk': void;
  'new-season': void;
}

interface BackupResults {
  list: { places: BackupPlace[]; setAside: FoundBackup[]; canChooseFolder: boolean };
  /** Null if the dialog was canceled. */
  'choose-folder': string | null;
  'back-up': { folder: string; holds: BackupContents };
  inspect: RestorePreview;
  restore: RestorePreview;
}

interface WebsiteResults {
  'list-choices': WebsiteChoices;
  save: SavedFile;
}

interface WebHostResults {
  /** Null while no host is stored. */
  status: { host: WebHost; upload: UploadStatus } | null;
  test: HostTest;
  store: void;
  remove: void;
}
