import { ignoringErrors } from '../../shared/outcome';
import type { WebHost } from '../../shared/web-host';
import { countOf } from '../../tournament/names';
import { Refused } from '../../tournament/refused';
import type { SiteFiles } from '../publish/site-folder';
import { identify } from '../upload/connect';
import { Untrusted, WrongPassword } from '../upload/failures';
import { HostLink } from '../upload/host-link';
import { readHost, storeHost } from '../upload/stored-host';
import { savedSite, testHost } from '../upload/test-host';
import { hostFromUrl, isSameServer } from '../upload/typed-host';
import { readPassword } from './password-prompt';

/** The --set-host flag. Returns the text to print, and stores nothing if the host takes no file. */
export async function setHost(dataDir: string, url: string): Promise<string> {
  const typed = hostFromUrl(url);
  const { fingerprint, isVerified } = await identify(typed);
  // Before the password is asked for, so that a person can still stop.
  console.log(`The fingerprint of ${typed.name} is ${fingerprint}`);
  const before = ignoringErrors(() => readHost(dataDir));
  if (before && isSameServer(before, typed) && before.pin !== (isVerified ? null : fingerprint)) {
    console.log('Warning: That is not the key or certificate that the host showed before.');
  }
  const password = readPassword(process.platform, `Password of ${typed.user}: `);
  if (password === '') throw new Refused('The password is empty. Nothing changed.');

  const site = savedSite(dataDir);
  const { test, host } = await testHost({ ...typed, pin: fingerprint }, password, site);
  const problem = test.result === 'passed' ? '' : withFolders(test.problem, test.folders);
  if (!host) throw new Refused(problem);
  await storeHost(dataDir, host, password);
  const warnings = [...site.warnings, problem].filter(Boolean);
  if (!site.address) warnings.push('website.url is not set, so the public address was not tested.');
  return [
    ...warnings.map((warning) => `Warning: ${warning}`),
    `Stored the web host. The site goes to ${placeOf(host)}.`,
  ].join('\n');
}

/** The --publish flag. Returns the text to print. */
export async function publish(dataDir: string, build: () => Promise<SiteFiles>): Promise<string> {
  const host = readHost(dataDir);
  if (!host) throw new Refused('No web host is stored. Store one in Setup, or with --set-host.');
  const link = new HostLink(dataDir, host);
  try {
    const { sent, removed } = await link.upload(build);
    const counts = `Sent ${countOf(sent.length, 'file')} and removed ${removed.length}.`;
    return `${counts} The web site in ${placeOf(host)} is up to date.`;
  } catch (error) {
    if (error instanceof Untrusted) {
      const shown = `Its fingerprint is now ${error.identity.fingerprint}`;
      throw new Refused(`${error.message} ${shown}. If that is right, run --set-host again.`);
    }
    if (!(error instanceof WrongPassword)) throw error;
    throw new Refused(`${error.message} Nothing is sent until you run --set-host again.`);
  } finally {
    link.close();
  }
}

function withFolders(problem: string, folders: string[]): string {
  const names = folders.map((folder) => (folder ? `the folder ${folder}` : 'it with no folder'));
  return names.length > 0 ? `${problem} Try ${names.join(', or ')}.` : problem;
}

function placeOf({ folder, name }: WebHost): string {
  return `${folder} at ${name}`;
}
