import { formatDate, formatTime } from '../../tournament/calendar';
import { sheetName, type IsoDate, type TournamentTime } from '../../tournament/format';
import type { GameDay } from '../../tournament/game-day';
import { isOver, stateAt, type TeamDay } from '../../tournament/game-state';
import type { Content } from '../content';
import { championsTitle } from './champions';
import { holdUp, SCORES_MISSING } from './now';
import { sidesOf } from './results';

export const finderWords = {
  title: 'My team',
  pick: 'Tap your team',
  another: 'Another team',
  close: 'Close',
};

interface TeamContext {
  content: Pick<Content, 'schedule'>;
  day: GameDay;
  date: IsoDate;
  time: TournamentTime;
}

/** The one thing that a player came to find out. */
export function teamHeadline(team: TeamDay, { content, day, date, time }: TeamContext): string {
  const { outlook, now, next } = team;
  if (outlook === 'champion') return `${championsTitle(team.division)}!`;
  if (outlook === 'withdrawn') return 'Withdrawn';
  if (now) return `You are on ${sheetName(content, now.sheet)} now, until ${formatTime(now.end)}`;
  if (next) {
    const when = `at ${formatTime(next.start)} on ${sheetName(content, next.sheet)}`;
    return time < 0 ? `You play ${formatDate(date)}, ${when}` : `You play ${when}`;
  }
  if (outlook !== 'undecided') return `${ending(team, day)} Thanks for playing!`;
  return isOver(day, time) ? SCORES_MISSING : wait(team, day, time);
}

function wait(team: TeamDay, day: GameDay, time: TournamentTime): string {
  const [unscored] = team.awaitingScore;
  if (unscored) {
    const when = unscored.takesIce ? `${formatTime(unscored.start)} ` : '';
    return `Waiting for the score of your ${when}game`;
  }
  const heldUp = team.games.find((game) => stateAt(game, time) === 'awaiting-teams');
  if (heldUp) return `Your ${heldUp.stage} is ${holdUp(day, heldUp).toLowerCase()}`;
  if (team.standing.awaitsToss) return 'A coin toss decides your place. Ask at the desk.';
  return 'What comes next depends on other results';
}

function ending({ games, standing, division, outlook }: TeamDay, day: GameDay): string {
  const lost = games.find(
    (game) => game.stage !== 'preliminary' && game.entered && !sidesOf(game, standing.team)[0].won,
  );
  if (lost) return lost.stage === 'final' ? 'You reached the final.' : `Out in the ${lost.stage}.`;
  const wasCutShort = day.games.some(
    (game) => game.division === division && game.status === 'called-off',
  );
  if (wasCutShort) return 'Play ended early.';
  return outlook === 'missed-cut' ? 'You missed the playoff cut.' : 'That was your last game.';
}
