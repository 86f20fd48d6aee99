import { join } from 'node:path';
import { app } from 'electron';
import { messageOf, refuse, type Outcome } from '../shared/outcome';
import { recoverInterrupted } from './backup/interrupted';
import { parseOptions } from './cli/options';
import { runTask } from './cli/tasks';
import { profileFolder } from './files/profile';
import { startKiosk } from './kiosk';
import { openLog } from './log';
import { removeUnfinishedFiles } from './settings/unfinished-files';

async function main(): Promise<void> {
  const defaultDataDir = join(app.getPath('appData'), 'pond-hockey-kiosk');
  const parsed = parseOptions(process.argv.slice(1), defaultDataDir);
  if (!parsed.ok) return finish(parsed);

  const { dataDir } = parsed.options;
  // The log is opened only if there is something to say, since opening it makes the data folder.
  recoverInterrupted(dataDir, {
    warn: (text) => openLog(dataDir, profileFolder(dataDir)).warn(text),
  });

  const task = runTask(parsed.options);
  if (task) return finish(await task);

  removeUnfinishedFiles(dataDir);
  if (parsed.options.setup)
    return (await import('./windows/setup-window')).openSetup(parsed.options);
  if (!parsed.options.demo) return startKiosk(parsed.options);
  const { createDemo } = await import('./desk/demo');
  const demo = await createDemo();
  return startKiosk({ ...parsed.options, ...demo, now: parsed.options.now ?? demo.now });
}

function finish(outcome: Outcome<string>): void {
  if (outcome.ok) console.log(outcome.value);
  else console.error(outcome.message);
  app.exit(outcome.ok ? 0 : 1);
}

main().catch((error: unknown) => finish(refuse(messageOf(error))));
