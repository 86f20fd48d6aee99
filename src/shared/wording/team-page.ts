import { formatDate, formatTime } from '../../tournament/calendar';
import { dateAt } from '../../tournament/days';
import { sheetName, type TournamentTime } from '../../tournament/format';
import type { Game } from '../../tournament/game';
import { isOver, stateAt, type TeamDay } from '../../tournament/game-state';
import { isolated, joinWords } from '../../tournament/names';
import { outlookOf, type Outlook } from '../../tournament/outlook';
import { atText, liveStartText, type LiveContext } from './game-notes';
import { holdUpCause } from './hold-ups';
import { SCORES_MISSING } from './now';
import { sidesOf } from './results';
import { endingWords, THANKS, titleWonBy } from './team-endings';

export const finderWords = {
  title: 'My team',
  pick: 'Tap your team',
  another: 'Another team',
  close: 'Close',
};

/** The outlooks that still hold once the last day has passed. */
const ENDINGS: Outlook['kind'][] = ['champion', 'withdrawn', 'missed-cut', 'done'];

/** The one thing that a player came to find out: the team's outlook, as a sentence. */
export function teamHeadline({ standing: { team } }: TeamDay, live: LiveContext): string {
  const { content, day, time } = live;
  const outlook = outlookOf(day, team, time);
  const sheetOf = (game: Game): string => sheetName(content, game.sheet);
  const against = (game: Game): string => `against ${isolated(sidesOf(game, team)[1].name)}`;
  if (isOver(day, time) && !ENDINGS.includes(outlook.kind)) return SCORES_MISSING;
  switch (outlook.kind) {
    case 'champion':
      return `${titleWonBy(team, day)}!`;
    case 'withdrawn':
      return 'Withdrawn';
    case 'missed-cut':
      return `You missed the playoff cut. ${THANKS}`;
    case 'done':
      return `${endingWords(team, day).story || 'That was your last game.'} ${THANKS}`;
    case 'on-ice': {
      const { game } = outlook;
      return `You are on ${sheetOf(game)} now, until ${formatTime(game.end)}, ${against(game)}`;
    }
    case 'to-come': {
      const { game } = outlook;
      return `You play ${whenText(live, game.start)} on ${sheetOf(game)}, ${against(game)}`;
    }
    case 'awaiting-score': {
      const start = outlook.game.takesIce ? liveStartText(live, outlook.game.start) : '';
      return joinWords('Waiting for the score of your', start, 'game. Please tell the desk.');
    }
    case 'awaiting-teams':
      return `Your next game is ${holdUpCause(day, outlook.game).toLowerCase()}. Ask at the desk.`;
    case 'toss':
      return 'A coin toss decides your place. Go to the desk.';
    case 'qualified':
      return `You are in the playoffs. ${playoffsText(outlook.first, live)}.`;
    case 'may-qualify':
      return `Other results decide. ${playoffsText(outlook.first, live)}, if you qualify.`;
  }
}

/** Before the tournament a weekday could be any week's, so it comes with its date. */
function whenText({ date, time }: LiveContext, start: TournamentTime): string {
  if (time >= 0) return atText(date, time, start);
  return `${formatDate(dateAt(date, start))}, at ${formatTime(start)}`;
}

function playoffsText(first: Game, live: LiveContext): string {
  return stateAt(first, live.time) === 'to-come'
    ? `You play ${whenText(live, first.start)} or later`
    : 'You play once the missing results are in';
}
