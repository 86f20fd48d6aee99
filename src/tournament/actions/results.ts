import type { ActionOf } from './schema';
import { describeGame, teamName, titleOf, type Game } from '../game';
import { playoffsHaveBegun } from '../game-day';
import type { GameId, TeamId } from '../pairings';
import { Refused } from '../refused';
import { isDrawn, type Result, type ResultSide, type Season } from '../season';
import { dayOf, findTeam, publishedDraw, withDraw, withoutResults } from './change';
import type { Change, Situation } from './change';

export function score(situation: Situation, action: Omit<ActionOf<'score'>, 'type'>): Change {
  const { game, teams } = gameToScore(situation, action.game);
  const result: Result = {
    sides: [
      { team: teams.home, goals: action.home },
      { team: teams.away, goals: action.away },
    ],
  };
  if (game.stage !== 'preliminary' && action.home === action.away) {
    if (!action.shootoutWinner) {
      throw new Refused('A playoff game needs a winner. Who won the shootout?');
    }
    result.shootoutWinner = teams[action.shootoutWinner];
  } else if (action.shootoutWinner) {
    throw new Refused('Only a tied playoff game has a shootout.');
  }
  return record(situation, game, result);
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
  return record(situation, game, { sides: [side('home'), side('away')] });
}

export function clearResult(situation: Situation, action: ActionOf<'clear-result'>): Change {
  const { game } = gameToScore(situation, action.game);
  if (!game.entered) throw new Refused('That game has no result to clear.');
  const season = withoutResults(situation.season, [game.id]);
  return { season, what: `Clear ${describeGame(game)}` };
}

export function withdraw(situation: Situation, { team }: ActionOf<'withdraw'>): Change {
  const { name } = findTeam(situation.season, team);
  if (!isDrawn(situation.season.draw, team)) throw new Refused(`${name} is not in the draw.`);
  return { season: withdrawn(situation, team), what: `Withdraw ${name}` };
}

export function withdrawn(situation: Situation, team: TeamId): Season {
  const { season } = situation;
  const { withdrawals } = publishedDraw(season);
  if (withdrawals.some((gone) => gone.team === team)) return season;
  const { division } = findTeam(season, team);
  const beforePlayoffs = !playoffsHaveBegun(dayOf(situation), division);
  return withDraw(season, { withdrawals: [...withdrawals, { team, beforePlayoffs }] });
}

export function reinstate({ season }: Situation, { team }: ActionOf<'reinstate'>): Change {
  const { name, status } = findTeam(season, team);
  if (status === 'cancelled') throw new Refused(`${name} has canceled. Replace it instead.`);
  const withdrawals = publishedDraw(season).withdrawals.filter((gone) => gone.team !== team);
  return { season: withDraw(season, { withdrawals }), what: `Reinstate ${name}` };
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
    what: `Coin toss: ${order.map((team) => teamName(season.teams, team)).join(', then ')}`,
  };
}

function record(situation: Situation, game: Game, result: Result): Change {
  const results = { ...publishedDraw(situation.season).results, [game.id]: result };
  const season = withDraw(situation.season, { results });
  const scored = dayOf({ ...situation, season }).games.find(({ id }) => id === game.id) ?? game;
  return { season, what: `${game.entered ? 'Correct to' : 'Score'} ${describeGame(scored)}` };
}

function gameToScore(
  situation: Situation,
  id: GameId,
): { game: Game; teams: Record<'home' | 'away', TeamId> } {
  const game = dayOf(situation).games.find((other) => other.id === id);
  if (!game) throw new Refused('That game is not in the draw.');
  if (game.status === 'bye') throw new Refused(`${titleOf(game)} is a bye.`);
  if (!game.home.team || !game.away.team) {
    throw new Refused(`The teams of ${titleOf(game)} are not known yet.`);
  }
  if (game.status === 'forfeit' && !game.entered) {
    const { name } = game.home.forfeited ? game.home : game.away;
    throw new Refused(`${name} has withdrawn, so that game is a forfeit.`);
  }
  return { game, teams: { home: game.home.team, away: game.away.team } };
}
