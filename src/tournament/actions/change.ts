import { timeOn, wallClock, type Instant, type WallClock } from '../calendar';
import { divisionsOf, type Division } from '../division';
import type { IsoDate, Settings, TournamentTime } from '../format';
import { gameDay, type GameDay } from '../game-day';
import type { GameId, TeamId } from '../pairings';
import type { Question } from '../questions';
import { Refused } from '../refused';
import type { Draw, Season, Team } from '../season';
import { seasonDate } from '../season-date';

/** What an action is decided on. */
export interface Situation<Content extends Settings = Settings> {
  season: Season;
  content: Content;
  /** The divisions in force, which may be more than the settings list. */
  divisions: Division[];
  now: WallClock;
  /** The tournament's first day. */
  tournament: IsoDate;
  /** Now, in minutes from that day's midnight. */
  time: TournamentTime;
}

/** The result of an action. `review` then checks it, and asks staff, before it is saved. */
export interface Change<Value = undefined> {
  season: Season;
  /** The words on the receipt and the undo button, such as "Add Ice Hogs". */
  what: string;
  value?: Value;
  /** Asked even if no game changes. The comparison of before and after is shown with it. */
  confirm?: Pick<Question, 'heading' | 'lines' | 'isGrave'> & { yes: string };
  /** Ice has come free, so games move up if the day then ends sooner. */
  freesIce?: true;
  /** A sheet or a day is back, so staff are offered what they gave up to finish sooner. */
  addsIce?: true;
  /** Games may now run past a day's hours, so staff choose between that and the next morning. */
  pushesGames?: true;
  /** The draw or its date is another, so the old and new schedules are not compared. */
  isNewDraw?: true;
  /** The organizer stated these times, so the review shows what changes and repairs nothing. */
  isStated?: true;
  /** Play resumes sooner than was said, so staff are offered the games' earlier days and times. */
  takesBackDelay?: true;
}

export function situationAt<Content extends Settings>(
  instant: Instant,
  season: Season,
  content: Content,
): Situation<Content> {
  const now = wallClock(instant, content.timeZone);
  const tournament = seasonDate(season, content, now.date);
  const divisions = divisionsOf(season, content);
  return { season, content, divisions, now, tournament, time: timeOn(tournament, now) };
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

// One action looks at the same day several times. A draw is never changed in place.
const days = new WeakMap<Draw, { inputs: unknown[]; day: GameDay }>();

export function dayOf({
  season,
  divisions,
  content: { rules },
}: Pick<Situation, 'season' | 'divisions' | 'content'>): GameDay {
  const draw = publishedDraw(season);
  const inputs = [season.teams, divisions, rules];
  const known = days.get(draw);
  if (known?.inputs.every((input, index) => input === inputs[index])) return known.day;
  const day = gameDay({ teams: season.teams, draw, divisions }, rules);
  days.set(draw, { inputs, day });
  return day;
}
