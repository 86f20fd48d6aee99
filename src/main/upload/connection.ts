import type { HostIdentity, WebHost } from '../../shared/web-host';

/** The size that `list` gives a folder or a link. */
export const NOT_A_FILE = -1;

/** How long a host may stay silent while an answer is due. */
export const TIMEOUT_MS = 20_000;

/** A login at a web host. Paths are absolute, and calls may overlap. */
export interface Connection {
  identity: HostIdentity;
  /** The folder in which the login starts. */
  home: string;
  /** How many files are worth sending at the same time. */
  atOnce: number;
  /** Each name with its size. A folder that does not exist is empty. */
  list(folder: string): Promise<Map<string, number>>;
  isFolder(path: string): Promise<boolean>;
  makeFolder(path: string): Promise<unknown>;
  removeFolder(path: string): Promise<unknown>;
  read(path: string): Promise<Buffer>;
  /**
   * Uploads under a temporary name and then renames, so that no visitor gets half a file.
   * The rename waits for `beforeRename`.
   */
  replace(path: string, bytes: Buffer, beforeRename?: () => Promise<unknown>): Promise<void>;
  remove(path: string): Promise<unknown>;
  /** Calls that are under way fail. */
  close(): void;
}

export function isTrusted({ pin }: WebHost, identity: HostIdentity): boolean {
  return pin === null ? identity.isVerified : pin === identity.fingerprint;
}
