import { Refused } from '../../tournament/refused';
import { createClock, type RehearsalStart } from '../clock';
import { silentLog } from '../log';
import { openContentFile } from '../settings/content-file';
import { describeProblem } from '../settings/load';
import { findImages } from '../settings/images';
import { Desk } from './desk';

const ignore = (): void => {};
const noPdf = (): Promise<never> => Promise.reject(new Error('a PDF needs a window'));

/** The desk for the command line and the demo, with no log: its answers report any trouble. */
export function openDeskWithoutWindows(
  dataDir: string,
  now?: RehearsalStart,
  warn: (warning: string) => void = ignore,
): Desk {
  const file = openContentFile(dataDir, silentLog);
  const { content, problems } = file.current();
  // No rule depends on a picture, so one that is missing stops nothing.
  const harmless = findImages(dataDir, content).problems.map(({ cause }) => cause);
  if (
    !content ||
    problems.some(({ cause, isWarning }) => !isWarning && !harmless.includes(cause))
  ) {
    throw new Refused(`${file.path} has a problem. Run with --check to see it.`);
  }
  for (const problem of problems) warn(`tournament.yaml: ${describeProblem(problem)}`);
  if (!content.desk)
    throw new Refused(
      `The desk is off. Turn it on in Setup (--setup), or write "desk: on" in ${file.path}.`,
    );
  return new Desk({
    dataDir,
    log: silentLog,
    clock: createClock(now, content.timeZone),
    content: () => content,
    host: { quit: ignore },
    print: noPdf,
    onChange: ignore,
  });
}
