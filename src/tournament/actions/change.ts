import { tournamentDate, wallClock, type Instant, type WallClock } from '../calendar';
import type { IsoDate, Settings } from '../format';
import { gameDay, type GameDay } from '../game-day';
import type { GameId, TeamId } from '../pairings';
import { Refused } from '../refused';
import type { Draw, Season, Team } from '../season';

/** What an action is decided on. */
export interface Situation<Content extends Settings = Settings> {
  season: Season;
  content: Content;
  now: WallClock;
  tournament: IsoDate;
}

/** What an action comes to, before it is saved. */
export interface Change<Value = undefined> {
  season: Season;
  /** For the undo button, such as "Add Ice Hogs". */
  what: string;
  value?: Value;
}

export function situationAt<Content extends Settings>(
  instant: Instant,
  season: Season,
  content: Content,
): Situation<Content> {
  const now = wallClock(instant, content.timeZone);
  return { season, content, now, tournament: tournamentDate(content, now.date) };
}

export function findTeam({ teams }: Season, id: TeamId): Team {
  const team = teams.find((other) => other.id === id);
  if (!team) throw new Refused('That team is no longer on the list.');
  return team;
}

export function withTeam(season: Season, team: Team): Season {
  return { ...season, teams: season.teams.map((other) => (other.id === team.id ? team : other)) };
}

export function publishedDraw({ draw }: Season): Draw {
  if (!draw) throw new Refused('No draw is published yet.');
  return draw;
}

export function withDraw(season: Season, changes: Partial<Draw>): Season {
  return { ...season, draw: { ...publishedDraw(season), ...changes } };
}

export function withoutResults(season: Season, games: GameId[]): Season {
  const results = { ...publishedDraw(season).results };
  for (const id of games) delete results[id];
  return withDraw(season, { results });
}

export function dayOf({ season, content }: Pick<Situation, 'season' | 'content'>): GameDay {
  return gameDay(season.teams, publishedDraw(season), content.rules);
}
