/**
 * Why a typed value is invalid. The cause follows the setting's name in a sentence: "is not a
 * time."
 */
export class Mistake {
  constructor(
    readonly cause: string,
    readonly fix: string,
    /** What the form says at the field. */
    readonly inForm = `This ${cause} ${fix}`,
  ) {}
}
