import { app } from 'electron';
import { refuse, type Outcome } from '../../shared/outcome';
import { autostart } from '../os/autostart';
import { checkContent } from './check';
import { listDisplays } from '../os/displays';
import { helpText, type CliOptions } from './options';
import { setAdmin } from './set-admin';
import { takeInstanceLock } from '../files/single-instance';

type CliResult = Promise<Outcome<string>>;

/**
 * Runs a flag that prints and exits; undefined if the kiosk should open instead.
 * Only --list-displays needs a display.
 */
export function runTask(options: CliOptions): CliResult | undefined {
  if (options.help) return print(helpText());
  if (options.version) return print(app.getVersion());
  if (options.check) return Promise.resolve(checkContent(options.dataDir, Date.now()));
  if (options['set-admin']) return setAdmin(options.dataDir, options['set-admin']);
  if (options['list-displays']) return listDisplays().then(print);
  if (options.autostart) return autostart(options);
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
