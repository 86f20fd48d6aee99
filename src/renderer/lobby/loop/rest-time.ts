import type { LoopTiming } from '../../../shared/content';

/** Time to get out a phone, open its camera and aim. */
const SCAN_SECONDS = 15;

export interface StopContents {
  section: string;
  words: number;
  hasQrCode: boolean;
  /** A fixed rest, for a screenful that is searched and not read word by word. */
  seconds?: number;
}

/** The most that a screenful should say. */
export const MOST_WORDS = 85;

export function countWords(text: string): number {
  return text.match(/[\p{L}\p{N}]\S*/gu)?.length ?? 0;
}

/** A rest lasts as long as the words take to read or a QR code to scan, within the content file's bounds. */
export function restSeconds(stop: StopContents, timing: LoopTiming): number {
  const { section, words, hasQrCode, seconds = (words / timing.wordsPerMinute) * 60 } = stop;
  const least = section === 'hero' ? timing.heroSeconds : timing.minSeconds;
  return Math.min(Math.max(seconds, hasQrCode ? SCAN_SECONDS : 0, least), timing.maxSeconds);
}
