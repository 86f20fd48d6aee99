import { setTimeout as sleep } from 'node:timers/promises';
import { oneAtATime } from '../../shared/one-at-a-time';
import type { Outcome } from '../../shared/outcome';
import type { Credentials } from './credentials';

const FREE_TRIES = 2;
const LONGEST_WAIT_MS = 5000;
const FORGET_AFTER_MS = 60_000;

type Check<Value> = (credentials: Credentials) => Promise<Outcome<Value>>;

/** Checks logins one at a time. Wrong ones slow the next by seconds, but never lock staff out. */
export function throttled<Value>(checkCredentials: Check<Value>): Check<Value> {
  let failures = 0;
  let lastFailure = 0;
  const inTurn = oneAtATime();

  async function check(credentials: Credentials): Promise<Outcome<Value>> {
    if (performance.now() - lastFailure > FORGET_AFTER_MS) failures = 0;
    await sleep(waitAfter(failures));
    const outcome = await checkCredentials(credentials);
    failures = outcome.ok ? 0 : failures + 1;
    lastFailure = performance.now();
    return outcome;
  }

  return (credentials) => inTurn(() => check(credentials));
}

export function waitAfter(failures: number): number {
  return Math.min(Math.max(failures - FREE_TRIES + 1, 0) * 1000, LONGEST_WAIT_MS);
}
