import { join } from 'node:path';
import { app } from 'electron';
import { messageOf, refuse, type Outcome } from '../shared/outcome';
import { runTask } from './cli/tasks';
import { startKiosk } from './kiosk';
import { parseOptions } from './cli/options';

async function main(): Promise<void> {
  const defaultDataDir = join(app.getPath('appData'), 'pond-hockey-kiosk');
  const parsed = parseOptions(process.argv.slice(1), defaultDataDir);
  if (!parsed.ok) return finish(parsed);

  const task = runTask(parsed.options);
  if (task) return finish(await task);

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
