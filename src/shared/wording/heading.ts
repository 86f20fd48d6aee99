/** A section's one message, and the line above it that says which section it is. */
export interface HeadingWords {
  eyebrow: string;
  heading: string;
}

export const TO_BE_ANNOUNCED = 'to be announced';
