import type { Fit } from '../../tournament/planning/fit';
import type { Problem } from '../problem';
import type { Draft } from './draft';

// Types only, so that nothing of editing is loaded until it is asked for.

/** A `version` is that of the file as it was opened. A file that has changed since is left alone. */
export type SettingsAction =
  | { type: 'open' }
  /** `hasTypedLogin` lets Setup ask before it closes on a login that is not stored. */
  | { type: 'check'; draft: Draft; hasTypedLogin?: boolean }
  | ({ type: 'save' } & SaveRequest)
  | { type: 'undo' | 'put-back'; version: string }
  | { type: 'discard' | 'list-images' | 'list-displays' | 'login-email' }
  | { type: 'read-image' | 'copy-image'; path: string }
  | { type: 'add-image'; name: string; bytes: Uint8Array }
  | { type: 'autostart'; wish: 'on' | 'off' | 'status' }
  // The rest work only in the Setup window.
  | { type: 'choose-folder' | 'start-kiosk' }
  | { type: 'new-season'; answers?: Record<string, string> };

/** Saves the settings and the login together, or neither. */
export interface SaveRequest {
  version: string;
  draft?: Draft;
  login?: { email: string; password: string };
}

export interface OpenedSettings {
  path: string;
  version: string;
  /** Null if the file has a problem that no field can fix. */
  draft: Draft | null;
  /** The sample's settings, for marking the values that still come from it. */
  sample: Draft;
  /** The problems that no field can fix, or else the warnings that belong to no field. */
  problems: Problem[];
  /** The labels of what Undo would change back. Null if there is no save to undo. */
  undoes: string[] | null;
  /** Set if an edit by hand arrived during this save and was replaced: the copy that keeps it. */
  replacedEditPath?: string;
}

export interface DraftFindings {
  /** Errors that block the save. */
  mistakes: FieldMessage[];
  warnings: FieldMessage[];
  /** The games and their hours with every division full. Null while mistakes prevent a plan. */
  fit: Fit | null;
}

export interface FieldMessage {
  /** Such as "towns.0.name". */
  key: string;
  message: string;
}

export interface ImagePlace {
  name: string;
  images: { path: string; name: string }[];
}

export interface NamedDisplay {
  number: string;
  /** What the setting stores. */
  identity: string;
  description: string;
}
