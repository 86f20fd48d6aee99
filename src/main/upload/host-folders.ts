import { posix } from 'node:path';
import { siteAddress } from '../../shared/site-address';
import type { Connection } from './connection';

/** What hosting panels call the folder that visitors see. */
const PUBLIC_FOLDERS = ['public_html', 'www', 'htdocs', 'httpdocs', 'html', 'web', 'public'];

export interface FoundFolder {
  path: string;
  /** The folders that must be made for it, outermost first. */
  missing: string[];
}

/**
 * Hosting panels write "/public_html" for a folder in the account, and also give paths from the
 * host's root. Of the two readings, this takes the one of which more exists.
 */
export async function findFolder(connection: Connection, typed: string): Promise<FoundFolder> {
  const inAccount = await withMissing(
    connection,
    posix.resolve(connection.home, `./${typed.replace(/^\/?~(?=\/|$)/, '')}`),
  );
  if (!typed.startsWith('/') || inAccount.missing.length === 0) return inAccount;
  const fromRoot = await withMissing(connection, posix.resolve(typed));
  return fromRoot.missing.length < inAccount.missing.length ? fromRoot : inAccount;
}

export async function withMissing(connection: Connection, path: string): Promise<FoundFolder> {
  const missing = [];
  for (let at = path; at !== '/' && !(await connection.isFolder(at)); at = posix.dirname(at)) {
    missing.unshift(at);
  }
  return { path, missing };
}

/** Where in the account the address may lead, apart from `tried`. Empty text is its own folder. */
export async function likelyFolders(
  connection: Connection,
  address: string,
  tried: string,
): Promise<string[]> {
  const { hostname, pathname } = new URL(siteAddress(address));
  const domain = hostname.replace(/^www\./, '');
  const within = decodeURIComponent(pathname).replace(/^\/|\/$/g, '');
  const folders = [];
  for (const name of [...PUBLIC_FOLDERS, domain, `domains/${domain}/public_html`]) {
    if (await connection.isFolder(posix.join(connection.home, name))) {
      folders.push(posix.join(name, within));
    }
  }
  // An FTP account is often confined to the public folder, or to the site's own.
  const likely = folders.length > 0 ? folders : [...new Set([within, ''])];
  return likely.filter((folder) => posix.join(connection.home, folder) !== tried);
}
