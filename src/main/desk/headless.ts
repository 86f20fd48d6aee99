import { Refused } from '../../tournament/refused';
import { createClock, type Moment } from '../clock';
import { openContentFile } from '../content/content-file';
import { Desk } from './desk';

const ignore = (): void => {};

/** The desk for the command line and the demo, with no log: its answers report any trouble. */
export function openDeskWithoutWindows(dataDir: string, now?: Moment): Desk {
  const log = { info: ignore, warn: ignore, error: ignore };
  const file = openContentFile(dataDir, log);
  const { content, problems } = file.current();
  if (!content || problems.length > 0) {
    throw new Refused(`${file.path} has a problem. Run with --check to see it.`);
  }
  if (!content.desk)
    throw new Refused(`The desk is off. Write "desk: on" in ${file.path} to use it.`);
  return new Desk({
    dataDir,
    log,
    clock: createClock(now, content.timeZone),
    content: () => content,
    host: { quit: ignore, renderPdf: () => Promise.reject(new Error('a PDF needs a window')) },
    onChange: ignore,
  });
}
