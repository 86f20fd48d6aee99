import type { TournamentTime } from '../format';
import type { Game } from '../game';
import type { Candidate } from './day-limits';

/** A game that can start now, on any of these sheets. */
export interface Starter extends Candidate {
  sheets: number[];
}

/** Whether each of these games can have a sheet of its own. */
export function canShareSheets(starters: Starter[], taken: number[] = []): boolean {
  const used = [...taken];
  // A sheet that is free for a longer game is free for a shorter one, so the choosiest go first.
  for (const { sheets } of starters.toSorted((a, b) => a.sheets.length - b.sheets.length)) {
    const sheet = sheets.find((one) => !used.includes(one));
    if (sheet === undefined) return false;
    used.push(sheet);
  }
  return true;
}

/**
 * Starts these games. Each gets the sheet that its teams already expect, if that is free, and
 * otherwise the one that the waiting games need last.
 */
export function assignSheets(
  starters: Starter[],
  start: TournamentTime,
  waiting: Candidate[],
): Game[] {
  const neededAt = (sheet: number): TournamentTime =>
    waiting.find(({ from, queued }) => from > start && queued.wanted.sheet === sheet)?.from ??
    Number.MAX_SAFE_INTEGER;
  const preferences: ((starter: Starter) => number[])[] = [
    ({ queued: { wanted } }) => (wanted.start === start ? [wanted.sheet] : []),
    ({ queued: { game } }) => (game.start === start ? [game.sheet] : []),
    ({ queued: { game } }) => [game.published.sheet, game.sheet],
    ({ sheets }) => sheets.toSorted((a, b) => neededAt(b) - neededAt(a)),
  ];

  const placed: Game[] = [];
  let left = starters;
  for (const preferred of preferences) {
    for (const starter of left) {
      const others = left.filter((other) => other !== starter);
      const taken = placed.map(({ sheet }) => sheet);
      const sheet = preferred(starter).find(
        (one) =>
          starter.sheets.includes(one) &&
          !taken.includes(one) &&
          canShareSheets(others, [...taken, one]),
      );
      if (sheet === undefined) continue;
      const { queued, minutes } = starter;
      placed.push({ ...queued.game, start, end: start + minutes, sheet, minutes, takesIce: true });
      left = others;
    }
  }
  return placed;
}
