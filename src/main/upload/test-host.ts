import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import { messageOf } from '../../shared/outcome';
import { shortAddress, siteAddress } from '../../shared/site-address';
import type { HostTest, WebHost } from '../../shared/web-host';
import { codeOf } from '../files/disk-errors';
import { sampleWarnings } from '../publish/sample-warnings';
import { readLastGood } from '../settings/last-good';
import { loadSettings } from '../settings/load';
import { connect } from './connect';
import { TIMEOUT_MS, type Connection } from './connection';
import { Denied, explain } from './failures';
import { findFolder, likelyFolders, type FoundFolder } from './host-folders';
import { requireOwnFirstPage } from './mirror';

const TEST_FILE = 'pond-hockey-kiosk-test.txt';

export interface TestedHost {
  test: Exclude<HostTest, { result: 'unknown-identity' }>;
  /** Ready to store, with its folder's whole path. Undefined if the host took no file there. */
  host?: WebHost;
}

interface SavedSite {
  address: string | undefined;
  /** What is not fit to publish yet. */
  warnings: string[];
}

export function savedSite(dataDir: string): SavedSite {
  const content = loadSettings(dataDir, readLastGood(dataDir)).shown?.content;
  return {
    address: content?.website.url,
    warnings: content ? sampleWarnings('site', content) : [],
  };
}

/**
 * Uploads a file, fetches it from `address` if there is one, and leaves the host as it was.
 * Throws `Refused` if the host cannot be used at all.
 */
export async function testHost(
  host: WebHost,
  password: string,
  { address, warnings }: SavedSite,
): Promise<TestedHost> {
  const connection = await connect(host, password);
  try {
    const folder = await findFolder(connection, host.folder);
    const offers = async (): Promise<string[]> =>
      address ? likelyFolders(connection, address, folder.path) : [];
    let problem;
    try {
      problem = await tryFolder(connection, folder, address);
    } catch (error) {
      if (!(error instanceof Denied)) throw error;
      const { message } = error;
      return { test: { result: 'unusable-folder', problem: message, folders: await offers() } };
    }
    const { isVerified, fingerprint } = connection.identity;
    return {
      test: problem
        ? { result: 'not-public', problem, folders: await offers() }
        : { result: 'passed', warnings },
      // A certificate that verifies is not pinned, since hosts renew theirs every few months.
      host: { ...host, folder: folder.path, pin: isVerified ? null : fingerprint },
    };
  } catch (error) {
    throw explain(error, host);
  } finally {
    connection.close();
  }
}

/** Returns why visitors would not find the site there. */
async function tryFolder(
  connection: Connection,
  { path, missing }: FoundFolder,
  address: string | undefined,
): Promise<string | undefined> {
  const made = [];
  try {
    for (const folder of missing) {
      await connection.makeFolder(folder);
      made.unshift(folder);
    }
    await requireOwnFirstPage(connection, path);
    const text = `Pond Hockey Kiosk wrote this as a test. It can be deleted. ${randomUUID()}\n`;
    await connection.replace(posix.join(path, TEST_FILE), Buffer.from(text));
    const problem = address && (await fetchProblem(address, text));
    // Also those of an earlier test whose connection broke.
    for (const name of (await connection.list(path)).keys()) {
      if (name.startsWith(TEST_FILE)) await connection.remove(posix.join(path, name));
    }
    return problem;
  } finally {
    for (const folder of made) await connection.removeFolder(folder).catch(() => undefined);
  }
}

async function fetchProblem(address: string, expected: string): Promise<string | undefined> {
  const intro = `The host took the test file, but ${shortAddress(address)}`;
  try {
    // The query keeps a cache from answering.
    const url = siteAddress(address, `${TEST_FILE}?${Date.now()}`);
    const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if ((await response.text()) === expected) return undefined;
    return response.ok || response.status === 404
      ? `${intro} does not show it. This folder is not the one that the address leads to.`
      : `${intro} answered with error ${response.status}. Check that the address opens in a browser without a password.`;
  } catch (error) {
    const cause = error instanceof Error && error.cause ? error.cause : error;
    const why = codeOf(cause) === 'ENOTFOUND' ? 'there is no site of that name' : messageOf(cause);
    return `${intro} could not be opened: ${why}. Check the address. A new one can take a day to start working.`;
  }
}
