/** Seconds on each screenful that is searched for one team, and not read word by word. */
export const RESTS = { onTheIce: 12, board: 11, results: 12, standings: 12, bracket: 10 };
