import { app } from 'electron';
import { refuse, type Outcome } from '../../shared/outcome';
import { helpText, type CliOptions } from './options';
import { takeInstanceLock } from '../files/single-instance';

type CliResult = Promise<Outcome<string>>;

/**
 * Runs a flag that prints and exits; undefined if the kiosk should open instead.
 * Only --list-displays needs a display. Each task loads on demand, to keep it out of the start.
 */
export function runTask(options: CliOptions): CliResult | undefined {
  const { dataDir, 'set-admin': email } = options;
  if (options.help) return print(helpText());
  if (options.version) return print(app.getVersion());
  if (options.check)
    return import('./check').then(({ checkContent }) => checkContent(dataDir, Date.now()));
  if (email) return import('./set-admin').then(({ setAdmin }) => setAdmin(dataDir, email));
  if (options['list-displays'])
    return import('../os/displays').then(({ listDisplays }) => listDisplays()).then(print);
  if (options.autostart)
    return import('../os/autostart').then(({ autostart }) => autostart(options));
  if (options['export-site'] || options['set-host'] || options.publish) return siteTask(options);
  return hasDeskFlag(options) ? deskTask(options) : undefined;
}

function hasDeskFlag(options: CliOptions): boolean {
  return Boolean(options.import || options.schedule || options.draw || options.export);
}

function print(value: string): CliResult {
  return Promise.resolve({ ok: true, value });
}

async function deskTask(options: CliOptions): CliResult {
  if (!takeInstanceLock(options.dataDir)) {
    return refuse(`A running kiosk holds ${options.dataDir}. Use its desk, or quit it first.`);
  }
  const { runDeskFlags } = await import('./desk-tasks');
  return runDeskFlags(options);
}

/** After the desk's flags, so that the site shows what they changed. */
async function siteTask(options: CliOptions): CliResult {
  const { doWithoutDisplay, runSiteFlags } = await import('./site-tasks');
  doWithoutDisplay();
  if (hasDeskFlag(options)) {
    const outcome = await deskTask(options);
    if (!outcome.ok) return outcome;
    console.log(outcome.value);
  }
  return print(await runSiteFlags(options));
}
