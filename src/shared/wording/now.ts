import { formatTime } from '../../tournament/calendar';
import { sheetName, type NamedSheets, type TournamentTime } from '../../tournament/format';
import { nameOf, type Game } from '../../tournament/game';
import type { GameDay } from '../../tournament/game-day';
import { gamesThatAre, isOver, nowAndNext, phaseAt } from '../../tournament/game-state';
import { countOf } from '../../tournament/names';
import { onIceText, startsText, WRAP, type Progress } from './progress';
import { spanOf } from './dates';

export const SCORES_MISSING = 'The day is over. Not every result is in.';

export const nowWords = { eyebrow: 'Game day', tapHint: 'Tap your team to see its day' };

export function liveProgress(day: GameDay, time: TournamentTime): Progress {
  const phase = phaseAt(day, time);
  const headline = (): string | null => {
    if (phase.kind === 'playing') return onIceText(phase.game.round);
    if (phase.kind === 'finished') return WRAP;
    if (time < spanOf(day.slots).start) return null;
    if ('game' in phase) return startsText(phase.game.round, phase.game.start);
    return isOver(day, time) ? SCORES_MISSING : nowHeading(day, time);
  };
  return {
    headline: headline(),
    roundsOnIce: gamesThatAre('on-ice', day, time).map(({ round }) => round),
    nextRound: time < 0 ? undefined : gamesThatAre('to-come', day, time)[0]?.round,
    isOver: phase.kind === 'finished' || isOver(day, time),
  };
}

/** What is happening on the ice as a whole. */
export function nowHeading(day: GameDay, time: TournamentTime): string {
  const phase = phaseAt(day, time);
  switch (phase.kind) {
    case 'playing':
      return 'On the ice now';
    case 'before':
      return `First puck drop at ${formatTime(phase.game.start)}`;
    case 'between':
    case 'night':
      return `Next puck drop at ${formatTime(phase.game.start)}`;
    case 'awaiting-scores':
      return `Waiting for ${countOf(gamesThatAre('awaiting-score', day, time).length, 'score')}`;
    case 'awaiting-toss':
      return 'Waiting for a coin toss';
    case 'finished':
      return WRAP;
  }
}

const MOST_NAMED = 3;

/** While the day waits for a few scores it names them, since someone in the lobby knows them. */
export function awaitedText(day: GameDay, time: TournamentTime): string | null {
  const awaited = gamesThatAre('awaiting-score', day, time);
  if (phaseAt(day, time).kind !== 'awaiting-scores' || awaited.length > MOST_NAMED) return null;
  return `Please tell the desk: ${awaited.map(nameOf).join(', ')}`;
}

/** Why a game whose time has come has no teams yet. */
export function holdUp({ divisions }: GameDay, { division }: Game): string {
  const needsToss = divisions.some((own) => own.division === division && own.tossesNeeded.length);
  return needsToss ? 'Waiting for a coin toss' : 'Waiting for a score';
}

export interface SheetWords {
  sheet: number;
  name: string;
  now: Game | null;
  /** Stands in place of `now`. */
  idle: string;
  /** It is closed or held up, which matters more than its next game. */
  hasTrouble: boolean;
  next: Game | null;
}

/** Each sheet as the strip shows it. */
export function sheetsWords(
  content: NamedSheets,
  day: GameDay,
  time: TournamentTime,
): SheetWords[] {
  const isResurfaced = day.slots.some(
    ({ kind, start, end }) => kind === 'resurfacing' && start <= time && time < end,
  );
  return nowAndNext(day, time).map(({ sheet, closed, now, heldUp, next }) => {
    const trouble = closed ? 'Closed' : heldUp && holdUp(day, heldUp);
    const idle = trouble ?? (isResurfaced ? 'Ice resurfacing' : 'No game on');
    return { sheet, name: sheetName(content, sheet), now, idle, hasTrouble: !!trouble, next };
  });
}

export interface SheetCard extends Pick<SheetWords, 'sheet' | 'name' | 'idle'> {
  featured: { game: Game; when: string } | null;
  following: { game: Game; when: string } | null;
}

export const NO_MORE_GAMES = 'No more games here';

/** The sheets under `nowHeading`. In a break they feature the games of the next puck drop. */
export function sheetCards(content: NamedSheets, day: GameDay, time: TournamentTime): SheetCard[] {
  const phase = phaseAt(day, time);
  const puckDrop = phase.kind === 'before' || phase.kind === 'between' ? phase.game.start : null;
  const toCome = gamesThatAre('to-come', day, time);

  return sheetsWords(content, day, time).map(({ sheet, name, idle, now, next }) => {
    const at = (word: string, game?: Game | null): SheetCard['featured'] =>
      game ? { game, when: `${word} ${formatTime(game.start)}` } : null;
    if (next && next.start === puckDrop) {
      const then = toCome.find((game) => game.sheet === sheet && game !== next);
      return { sheet, name, idle, featured: at('at', next), following: at('Then at', then) };
    }
    const featured = now && { game: now, when: `until ${formatTime(now.end)}` };
    return { sheet, name, idle, featured, following: at('Next at', next) };
  });
}
