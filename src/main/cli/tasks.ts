import { app } from 'electron';
import { untypeable } from '../../shared/keyboard-layout';
import { refuse, type Outcome } from '../../shared/outcome';
import { saveCredentials, weaknessOf } from '../login/credentials';
import { autostart } from '../os/autostart';
import { checkContent } from './check';
import { listDisplays } from '../os/displays';
import { helpText, type Options } from './options';
import { isAtTerminal, readPassword } from './password-prompt';
import { holdDataFolder } from '../files/single-instance';

type Task = Promise<Outcome<string>>;

/**
 * Runs a flag that prints and exits; undefined if the kiosk should open instead.
 * Only --list-displays needs a display.
 */
export function runTask(options: Options): Task | undefined {
  if (options.help) return print(helpText());
  if (options.version) return print(app.getVersion());
  if (options.check) return Promise.resolve(checkContent(options.dataDir, Date.now()));
  if (options['set-admin']) return setAdmin(options.dataDir, options['set-admin']);
  if (options['list-displays']) return listDisplays().then(print);
  if (options.autostart) return autostart(options);
  if (options['export-site']) return siteTask(options, options['export-site']);
  return hasDeskFlag(options) ? deskTask(options) : undefined;
}

function hasDeskFlag(options: Options): boolean {
  return Boolean(options.import || options.draw || options.export);
}

function print(value: string): Task {
  return Promise.resolve({ ok: true, value });
}

async function setAdmin(dataDir: string, email: string): Task {
  const password = readPassword();
  // A script that has always stored a weak password goes on working, and is warned.
  const saved = saveCredentials(dataDir, { email, password }, { allowWeak: !isAtTerminal() });
  if (!saved.ok) return saved;
  const weakness = weaknessOf(password);
  if (weakness) console.error(`Warning: this password is easy to guess. ${weakness}`);
  const warning =
    untypeable(password).length > 0
      ? ' The on-screen keyboard cannot type all of this password.'
      : '';
  return print(`The admin login is now ${email}.${warning}`);
}

async function deskTask(options: Options): Task {
  if (!holdDataFolder(options.dataDir)) {
    return refuse(`A running kiosk holds ${options.dataDir}. Use its desk, or quit it first.`);
  }
  const { runDeskFlags } = await import('./desk-tasks');
  return runDeskFlags(options);
}

/** After the desk's flags, so that the site shows what they changed. */
async function siteTask(options: Options, folder: string): Task {
  const { doWithoutDisplay, exportSite } = await import('./export-site');
  doWithoutDisplay();
  if (hasDeskFlag(options)) {
    const outcome = await deskTask(options);
    if (!outcome.ok) return outcome;
    console.log(outcome.value);
  }
  return print(await exportSite(options, folder));
}
