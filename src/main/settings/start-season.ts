import { Unanswered, type Answers } from '../../tournament/questions';
import { Refused } from '../../tournament/refused';
import type { RehearsalStart } from '../clock';

/**
 * Setup's New season. The desk is opened for this one action, and a kiosk that is running follows
 * the log. Throws `Unanswered` with the desk's own question until `answers` confirms it.
 */
export async function startSeason(
  dataDir: string,
  now: RehearsalStart | undefined,
  answers: Answers['answers'],
): Promise<void> {
  const { openDeskWithoutWindows } = await import('../desk/headless');
  const outcome = await openDeskWithoutWindows(dataDir, now).run({ type: 'new-season', answers });
  if (outcome.ok) return;
  throw outcome.question ? new Unanswered(outcome.question) : new Refused(outcome.message);
}
