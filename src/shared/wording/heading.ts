/** A section's one message, and the line above it that says which section it is. */
export interface HeadingWords {
  eyebrow: string;
  heading: string;
}

export const TO_BE_ANNOUNCED = 'to be announced';

/** A small number at the start of a line: "Three". */
export function numberWord(count: number): string {
  return 'One Two Three Four Five Six Seven Eight'.split(' ')[count - 1] ?? String(count);
}
