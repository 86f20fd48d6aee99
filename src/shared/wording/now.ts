import { formatTime } from '../../tournament/calendar';
import { dayIndexOf } from '../../tournament/days';
import { sheetName, type IsoDate, type TournamentTime } from '../../tournament/format';
import type { Game } from '../../tournament/game';
import type { GameDay } from '../../tournament/game-day';
import {
  gamesThatAre,
  isOver,
  nextPuckDrop,
  nowAndNext,
  phaseAt,
} from '../../tournament/game-state';
import { countOf, joinWords } from '../../tournament/names';
import { atText, liveStartText, type LiveContext } from './game-notes';
import { holdUpCause } from './hold-ups';
import { onIceText, startsText, WRAP, type Progress } from './progress';
import { spanOf } from './dates';
import { hasRounds } from './schedule';

export const SCORES_MISSING = 'Play is over. Not every result is in.';

export const nowWords = { eyebrow: 'Game day', tapHint: 'Tap your team to see its games' };

export function liveProgress(day: GameDay, time: TournamentTime, date: IsoDate): Progress {
  const phase = phaseAt(day, time);
  const headline = (): string | null => {
    const isInRounds = hasRounds(day.slots);
    if (phase.kind === 'playing') return isInRounds ? onIceText(phase.game.round) : 'Game on!';
    if (phase.kind === 'finished') return WRAP;
    if (time < spanOf(day.slots).start) return null;
    const isPlainBreak = phase.kind === 'between' && isInRounds && !breakAt(day, time);
    if (isPlainBreak && dayIndexOf(phase.game.start) === dayIndexOf(time)) {
      return startsText(phase.game.round, phase.game.start);
    }
    return isOver(day, time) ? SCORES_MISSING : nowHeading(day, time, date);
  };
  return {
    headline: headline(),
    roundsOnIce: gamesThatAre('on-ice', day, time).map(({ round }) => round),
    nextRound: time < 0 ? undefined : gamesThatAre('to-come', day, time)[0]?.round,
    isOver: phase.kind === 'finished' || isOver(day, time),
  };
}

/** The name of the organizer's break that now holds this sheet, or with no sheet all the ice. */
function breakAt({ breaks }: GameDay, time: TournamentTime, sheet?: number): string | undefined {
  return breaks.find(
    (each) =>
      each.start <= time &&
      time < each.start + each.minutes &&
      (!each.sheet || each.sheet === sheet),
  )?.name;
}

/** What is happening on the ice as a whole. */
export function nowHeading(day: GameDay, time: TournamentTime, date: IsoDate): string {
  const phase = phaseAt(day, time);
  const named = breakAt(day, time);
  if (named && 'game' in phase && phase.kind !== 'playing')
    return `${named} · Puck drop ${atText(date, time, phase.game.start)}`;
  switch (phase.kind) {
    case 'playing':
      return 'On the ice now';
    case 'before':
      return `First puck drop ${atText(date, time, phase.game.start)}`;
    case 'between':
      return `Next puck drop ${atText(date, time, phase.game.start)}`;
    case 'night':
      return `Play resumes ${atText(date, time, phase.game.start)}`;
    case 'awaiting-scores':
      return `Waiting for ${countOf(gamesThatAre('awaiting-score', day, time).length, 'score')}`;
    case 'awaiting-toss':
      return 'Waiting for a coin toss';
    case 'finished':
      return WRAP;
  }
}

export interface SheetWords {
  sheet: number;
  name: string;
  now: Game | null;
  /** What to show when no game is on. */
  idle: string;
  /** The sheet is closed or held up, which matters more than its next game. */
  hasTrouble: boolean;
  heldUp: Game | null;
  next: Game | null;
}

/** Each sheet as the strip shows it. */
export function sheetsWords({ content, day, time }: LiveContext): SheetWords[] {
  const isResurfaced = day.slots.some(
    ({ kind, start, end }) => kind === 'resurfacing' && start <= time && time < end,
  );
  return nowAndNext(day, time).map(({ sheet, closed, now, heldUp, next }) => {
    const trouble = closed ? 'Closed' : heldUp && holdUpCause(day, heldUp);
    const idle =
      trouble ??
      breakAt(day, time, sheet) ??
      (isResurfaced && next ? 'Ice resurfacing' : 'No game on');
    const name = sheetName(content, sheet);
    return { sheet, name, now, idle, hasTrouble: !!trouble, heldUp, next };
  });
}

/** With more sheets, the strip leaves them out, and On the ice now has no room for next games. */
export const MOST_SHEETS_IN_A_ROW = 4;

export interface SheetCard extends Pick<SheetWords, 'sheet' | 'name' | 'idle' | 'heldUp'> {
  featured: { game: Game; when: string } | null;
  following: { game: Game; when: string } | null;
}

/** What to show when no game follows. A held-up game has yet to be played, so the day is not over. */
export function nothingFollowsText({ heldUp }: SheetCard): string {
  return heldUp ? 'Ask at the desk' : 'No more games here';
}

/** The sheets under `nowHeading`. In a break they feature the games of the next puck drop. */
export function sheetCards(live: LiveContext): SheetCard[] {
  const { day, time } = live;
  const puckDrop = nextPuckDrop(day, time);
  const toCome = gamesThatAre('to-come', day, time);
  const starting = (game: Game | null | undefined, word = ''): SheetCard['featured'] => {
    if (!game) return null;
    const isToday = dayIndexOf(game.start) === dayIndexOf(time);
    return { game, when: joinWords(word, isToday ? 'at' : '', liveStartText(live, game.start)) };
  };

  return sheetsWords(live).map(({ now, next, ...sheet }) => {
    if (next && next.start === puckDrop) {
      const then = toCome.find((game) => game.sheet === sheet.sheet && game !== next);
      return { ...sheet, featured: starting(next), following: starting(then, 'Then') };
    }
    const featured = now && { game: now, when: `until ${formatTime(now.end)}` };
    return { ...sheet, featured, following: starting(next, 'Next') };
  });
}
