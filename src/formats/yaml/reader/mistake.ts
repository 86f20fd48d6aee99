/** Why a typed value is invalid. The cause follows the setting's name in a sentence: "is not a time." */
export class Mistake {
  constructor(
    readonly cause: string,
    readonly fix: string,
    /** What the form says at the field. */
    readonly inForm = `This ${cause} ${fix}`,
  ) {}
}

export function quoted(text: string): string {
  const short = text.length > 60 ? `${text.slice(0, 60)}…` : text;
  return `"${short.replace(/\p{Cc}/gu, ' ').toWellFormed()}"`;
}
