import type { Comparison } from './comparison';
import { Refused } from './refused';

/** Something that only staff can decide. They may also go back, and then nothing is saved. */
export interface Question<Choice extends string = string> {
  heading: string;
  lines: string[];
  /** The words on each button, by the answer that it gives. */
  choices: Partial<Record<Choice, string>>;
  /** Something would be lost. */
  isGrave?: boolean;
  comparison?: Comparison;
}

/** What an action carries when it is sent again. */
export interface Answers {
  /** The choice for each question, by its `key`. */
  answers?: Record<string, string>;
  /** Gives every question its first choice. */
  confirmed?: boolean;
}

export class Unanswered extends Refused {
  constructor(readonly question: Question & { key: string }) {
    super(question.heading);
  }
}

/**
 * Returns staff's choice, or throws so that the desk puts the question to them. An answer counts
 * only for the very words that they saw, so a dialog that was left open and went stale is shown anew.
 */
export function askStaff<Choice extends string>(
  { answers, confirmed }: Answers,
  question: Question<Choice>,
): Choice {
  const key = JSON.stringify([question.heading, question.lines, question.comparison]);
  const choices = Object.keys(question.choices) as Choice[];
  const choice = choices.find((one) => one === answers?.[key]) ?? (confirmed && choices[0]);
  if (choice) return choice;
  throw new Unanswered({ ...question, key });
}
