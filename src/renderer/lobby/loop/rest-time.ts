import type { LoopTiming } from '../../../shared/content';

/** Time to get out a phone, open its camera and aim. */
const SCAN_SECONDS = 15;

export interface StopContents {
  section: string;
  words: number;
  hasQrCode: boolean;
}

/** The most that a screenful should say. */
export const MOST_WORDS = 85;

export function wordsIn(text: string): number {
  return text.match(/[\p{L}\p{N}]\S*/gu)?.length ?? 0;
}

/** As long as the words take to read or a QR code to scan, within the content file's bounds. */
export function restSeconds(
  { section, words, hasQrCode }: StopContents,
  timing: LoopTiming,
): number {
  const needed = Math.max((words / timing.wordsPerMinute) * 60, hasQrCode ? SCAN_SECONDS : 0);
  const bounded = Math.min(Math.max(needed, timing.minSeconds), timing.maxSeconds);
  return section === 'hero' ? Math.min(bounded, timing.heroSeconds) : bounded;
}
