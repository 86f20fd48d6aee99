import { formatDate, formatTime } from '../../tournament/calendar';
import { dateAt } from '../../tournament/days';
import { sheetName, type TournamentTime } from '../../tournament/format';
import type { Game } from '../../tournament/game';
import type { GameDay } from '../../tournament/game-day';
import { isOver, stateAt, type TeamDay } from '../../tournament/game-state';
import { joinWords } from '../../tournament/names';
import { titlesOf } from './champions';
import { atText, liveStartText, type LiveContext } from './game-notes';
import { holdUpCause, SCORES_MISSING } from './now';
import { sidesOf } from './results';

export const finderWords = {
  title: 'My team',
  pick: 'Tap your team',
  another: 'Another team',
  close: 'Close',
};

/** The one thing that a player came to find out. */
export function teamHeadline(team: TeamDay, live: LiveContext): string {
  const { content, day, time } = live;
  const { outlook, now, next, heldUp } = team;
  if (outlook === 'champion') return `${titleWonBy(team, day)}!`;
  if (outlook === 'withdrawn') return 'Withdrawn';
  if (now) return `You are on ${sheetName(content, now.sheet)} now, until ${formatTime(now.end)}`;
  if (next) return `You play ${whenText(live, next.start)} on ${sheetName(content, next.sheet)}`;
  if (outlook !== 'undecided') return `${endingText(team, day)} Thanks for playing!`;
  if (isOver(day, time)) return SCORES_MISSING;

  const [unscored] = team.awaitingScore;
  if (unscored) {
    const start = unscored.takesIce ? liveStartText(live, unscored.start) : '';
    return joinWords('Waiting for the score of your', start, 'game');
  }
  if (heldUp) return `Your ${stageText(heldUp)} is ${holdUpCause(day, heldUp).toLowerCase()}`;
  if (team.standing.awaitsToss) return 'A coin toss decides your place. Ask at the desk.';
  return joinWords('What comes next depends on other results.', playoffsStartText(team, live));
}

function titleWonBy({ standing }: TeamDay, { divisions }: GameDay): string | undefined {
  return divisions.flatMap(titlesOf).find(({ team }) => team === standing.team)?.heading;
}

/** Before the tournament a weekday could be any week's, so it comes with its date. */
function whenText({ date, time }: LiveContext, start: TournamentTime): string {
  if (time >= 0) return atText(date, time, start);
  return `${formatDate(dateAt(date, start))}, at ${formatTime(start)}`;
}

function playoffsStartText({ firstPlayoff }: TeamDay, live: LiveContext): string {
  if (!firstPlayoff) return '';
  return stateAt(firstPlayoff, live.time) === 'to-come'
    ? `The playoffs start ${whenText(live, firstPlayoff.start)}.`
    : 'The playoffs are held up.';
}

function stageText({ stage }: Game): string {
  return stage === 'round of 16' ? 'playoff game' : stage;
}

function endingText({ games, standing, division, outlook }: TeamDay, day: GameDay): string {
  const last = games.findLast(({ stage, entered }) => stage !== 'preliminary' && entered);
  const hasWon = last && sidesOf(last, standing.team)[0].won;
  if (last?.stage === 'bronze game') return `You ${hasWon ? 'won' : 'reached'} the bronze game.`;
  if (last && !hasWon) {
    const stage = joinWords(last.cupName, last.stage);
    return last.stage === 'final' ? `You reached the ${stage}.` : `Out in the ${stage}.`;
  }
  const wasCutShort = day.games.some(
    (game) => game.division === division && game.status === 'called-off',
  );
  if (wasCutShort) return 'Play ended early.';
  return outlook === 'missed-cut' ? 'You missed the playoff cut.' : 'That was your last game.';
}
