import type { Unanswered } from '../tournament/questions';

/** A refusal is a returned value, because only an error's message would survive IPC. */
export type Outcome<Value = unknown> = { ok: true; value: Value } | Refusal;

export interface Refusal {
  ok: false;
  /** A sentence for the user. */
  message: string;
  /** Put it to staff, and send the action again with their choice in `answers`, under its `key`. */
  question?: Unanswered['question'];
}

export const done = { ok: true, value: undefined } as const;

export function refuse(message: string): Refusal {
  return { ok: false, message };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For an attempt whose failure leaves nothing else to try. */
export function ignoringErrors<Value>(attempt: () => Value): Value | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}
