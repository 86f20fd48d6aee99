/** Something that the rules do not allow. The message is a sentence for staff. */
export class Refused extends Error {}
