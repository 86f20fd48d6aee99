import { refuse, type Refusal } from '../shared/outcome';
import { Unanswered } from '../tournament/questions';
import { Refused } from '../tournament/refused';
import { causeOf } from './files/disk-errors';
import type { Log } from './host';

/** One function for each type of action, which must return what `Results` promises the page. */
export type Handlers<
  Action extends { type: string },
  Results extends Record<Action['type'], unknown>,
> = {
  [Type in Action['type']]: (
    action: Action & { type: Type },
  ) => Results[Type] | Promise<Results[Type]>;
};

/** Calls the handler for the action's type. */
export function dispatch<
  Action extends { type: string },
  Results extends Record<Action['type'], unknown>,
  Type extends Action['type'],
>(
  handlers: Handlers<Action, Results>,
  action: Action & { type: Type },
): Results[Type] | Promise<Results[Type]> {
  const type: Type = action.type;
  return handlers[type](action);
}

/** Words an error for the page. Any but a `Refused` is unexpected, and is logged under `what`. */
export function refusalFor(error: unknown, what: string, log: Log): Refusal {
  if (error instanceof Unanswered) return { ...refuse(error.message), question: error.question };
  if (error instanceof Refused) return refuse(error.message);
  log.error(`${what} failed: ${String(error)}`);
  return refuse(`That did not work: ${causeOf(error)}.`);
}
