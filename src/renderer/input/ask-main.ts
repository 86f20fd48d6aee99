import { useCallback, useEffect, useState } from 'react';
import type { Command, ResultOf } from '../../shared/commands';
import { messageOf, refuse, type Outcome } from '../../shared/outcome';

const POLL_EVERY_MS = 2000;

type OutcomeOf<Sent extends Command> = Outcome<ResultOf<Sent>>;

/** The only way that the page sends a command. It never rejects: any failure is a refusal. */
export function askMain<const Sent extends Command>(command: Sent): Promise<OutcomeOf<Sent>> {
  return window.kiosk
    .send(command)
    .catch((error: unknown) => refuse(`That did not work: ${messageOf(error)}`));
}

/**
 * Asks when the component appears, and again through the returned function. With `isPolled` it keeps
 * asking, for drives and displays that are plugged in while someone looks. The first command stays.
 */
export function useOutcome<const Sent extends Command>(
  firstCommand: Sent,
  { isPolled = false } = {},
): [OutcomeOf<Sent> | undefined, () => Promise<void>] {
  const [command] = useState(firstCommand);
  const [outcome, setOutcome] = useState<OutcomeOf<Sent>>();
  const askAgain = useCallback(() => askMain(command).then(setOutcome), [command]);
  useEffect(() => (isPolled ? poll(askAgain) : void askAgain()), [askAgain, isPolled]);
  return [outcome, askAgain];
}

/** Runs now, and again a while after each run. Returns a function that stops it. */
export function poll(task: () => Promise<void>): () => void {
  let timer: number | undefined;
  let isStopped = false;
  const run = (): void =>
    void task().then(() => {
      if (!isStopped) timer = window.setTimeout(run, POLL_EVERY_MS);
    });
  run();
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}
