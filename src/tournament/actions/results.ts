import type { ActionOf } from './schema';
import {
  describeGame,
  nameOf,
  playedGamesStand,
  teamName,
  teamsIn,
  titleOf,
  type Game,
} from '../game';
import { isolated } from '../names';
import { isPlayoff, type GameId, type TeamId } from '../pairings';
import { askStaff } from '../questions';
import { Refused } from '../refused';
import { type Result, type ResultSide } from '../season';
import { dayOf, publishedDraw, withDraw, withoutResults } from './change';
import type { Change, Situation } from './change';

const MOST_LIKELY_GOALS = 20;

/** A score that was tapped in. An unlikely one is often a digit tapped twice, so staff are asked. */
export function tappedScore(situation: Situation, action: ActionOf<'score'>): Change {
  const change = score(situation, action);
  const [low, high] = [Math.min(action.home, action.away), Math.max(action.home, action.away)];
  if (high > MOST_LIKELY_GOALS || (high === 11 && low <= 2)) {
    askStaff(action, {
      heading: `Is ${action.home}–${action.away} right?`,
      lines: [`${high} goals is unusual. A digit may have been tapped twice.`],
      choices: { yes: `Save ${action.home}–${action.away}` },
    });
  }
  return change;
}

export function score(situation: Situation, action: Omit<ActionOf<'score'>, 'type'>): Change {
  const { game, teams } = gameToScore(situation, action.game);
  const result: Result = {
    sides: [
      { team: teams.home, goals: action.home },
      { team: teams.away, goals: action.away },
    ],
  };
  if (isPlayoff(game) && action.home === action.away) {
    if (!action.shootoutWinner) {
      throw new Refused('A playoff game needs a winner. Who won the shootout?');
    }
    result.shootoutWinner = teams[action.shootoutWinner];
  } else if (action.shootoutWinner) {
    throw new Refused('Only a tied playoff game has a shootout.');
  }
  return resultChange(situation, game, result);
}

export function forfeit(
  situation: Situation,
  { game: id, by }: Omit<ActionOf<'forfeit'>, 'type'>,
): Change {
  const { game, teams } = gameToScore(situation, id);
  const side = (name: 'home' | 'away'): ResultSide => ({
    team: teams[name],
    goals: null,
    ...((by === name || by === 'both') && { forfeited: true }),
  });
  return resultChange(situation, game, { sides: [side('home'), side('away')] });
}

export function clearResult(situation: Situation, action: ActionOf<'clear-result'>): Change {
  const { game } = gameToScore(situation, action.game);
  if (!game.entered) throw new Refused('That game has no result to clear.');
  const season = withoutResults(situation.season, [game.id]);
  return { season, what: `Clear ${describeGame(game)}` };
}

/** Records a toss that is needed, or corrects one that was recorded. */
export function coinToss(situation: Situation, { order }: ActionOf<'coin-toss'>): Change {
  const { season } = situation;
  const { tosses } = publishedDraw(season);
  const isThisToss = (teams: TeamId[]): boolean =>
    teams.length === order.length && teams.every((team) => order.includes(team));
  const needed = dayOf(situation).divisions.flatMap(({ tossesNeeded }) => tossesNeeded);
  if (![...needed, ...tosses].some(isThisToss)) {
    throw new Refused('Those teams do not need a coin toss.');
  }
  return {
    season: withDraw(season, { tosses: [...tosses.filter((toss) => !isThisToss(toss)), order] }),
    what: `Coin toss: ${order.map((team) => isolated(teamName(season.teams, team))).join(', then ')}`,
  };
}

/** Drops the draw's copy of the rules, so that those now in the settings count. */
export function applyRules({ season }: Situation): Change {
  const { rules: _held, ...draw } = publishedDraw(season);
  const lines = ['The teams are ranked again, and the seeds may change.'];
  const confirm = { heading: 'Use the new rules?', lines, yes: 'Use them' };
  return { season: { ...season, draw }, what: 'Use the new rules', confirm };
}

function resultChange(situation: Situation, game: Game, result: Result): Change {
  // Taken out first, so that a correction becomes the latest result.
  const { [game.id]: _earlier, ...others } = publishedDraw(situation.season).results;
  const results = { ...others, [game.id]: result };
  const season = withDraw(situation.season, { results });
  const scored = dayOf({ ...situation, season }).games.find(({ id }) => id === game.id) ?? game;
  return { season, what: `${game.entered ? 'Correct to' : 'Score'} ${describeGame(scored)}` };
}

function gameToScore(
  situation: Situation,
  id: GameId,
): { game: Game; teams: Record<'home' | 'away', TeamId> } {
  const game = dayOf(situation).games.find((other) => other.id === id);
  if (!game) throw new Refused('That game is no longer in the schedule.');
  if (!game.takesScore) throw new Refused(`No score is kept for ${nameOf(game)}.`);
  if (game.status === 'bye') throw new Refused(`${titleOf(game)} is a bye.`);
  if (!game.home.team || !game.away.team) {
    throw new Refused(`The teams of ${titleOf(game)} are not known yet.`);
  }
  if (game.home.team === game.away.team) {
    const name = isolated(game.home.name);
    throw new Refused(`${name} is on both sides of ${titleOf(game)}. Change the game first.`);
  }
  // The score of a game that a team played before it left may come in late.
  const gone = publishedDraw(situation.season).withdrawals.find(
    (one) =>
      teamsIn(game).includes(one.team) &&
      !(playedGamesStand(one) && (game.entered || game.start < (one.at ?? -Infinity))),
  );
  if (gone && game.needsScore) {
    const name = teamName(situation.season.teams, gone.team);
    throw new Refused(`${name} has withdrawn, so that game is a forfeit.`);
  }
  return { game, teams: { home: game.home.team, away: game.away.team } };
}
