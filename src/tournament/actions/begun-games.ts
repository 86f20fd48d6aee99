import { compareDays } from '../comparison';
import { describeGame, isSettled, teamsIn, titleOf, type Game } from '../game';
import type { GameDay } from '../game-day';
import { hasBegun, isOver } from '../game-state';
import { isPlayoff, type Fixture, type GameId } from '../pairings';
import { askStaff, type Answers } from '../questions';
import type { Season } from '../season';
import { dayOf, publishedDraw, withDraw, withoutResults, type Situation } from './change';

/** A playoff game into which a change would put other teams. */
interface ChangedMatchup {
  was: Game;
  now: Game;
}

/** Nothing changes who is in a playoff game that has begun, unless staff choose that. */
export function protectBegunGames(
  before: Situation,
  proposed: Season,
  answers: Answers,
): { season: Season; replayed: GameId[]; isKept?: true } {
  const season = withoutStaleKeptTeams(before, proposed);
  const changed = changedMatchups(before, season);
  if (changed.length === 0) return { season, replayed: [] };

  const day = dayOf(before);
  const toReplay = changed.filter(
    ({ now }) => now.takesIce && !now.entered && now.start <= before.time,
  );
  const choice = askStaff(answers, {
    heading: 'This changes who is in a playoff game that has begun.',
    lines: [
      ...allChangedMatchups(before, season).map(describeChangedMatchup),
      `If they change, tell ${compareDays(day, dayOf({ ...before, season }), before).tell.join(', ')}.`,
    ],
    choices: {
      change: 'Change the teams',
      ...(toReplay.length > 0 &&
        !isOver(day, before.time) && { replay: 'Change them, at a new time' }),
      keep: 'Keep the games as they are',
    },
    isGrave: true,
  });
  if (choice === 'keep')
    return { season: withGamesKept(before, season), replayed: [], isKept: true };
  // An import may bring the new teams' result with it.
  const stale = changed.flatMap(({ now }) => (now.entered ? [] : now.id));
  const replayed = choice === 'replay' ? toReplay.map(({ now }) => now.id) : [];
  return { season: withoutResults(season, stale), replayed };
}

/** The changed matchups of games that have begun. */
export function changedMatchups(before: Situation, season: Season): ChangedMatchup[] {
  return allChangedMatchups(before, season).filter(({ was }) => hasBegun(was, before.time));
}

export function allChangedMatchups(before: Situation, season: Season): ChangedMatchup[] {
  if (!before.season.draw || !season.draw) return [];
  const { games } = dayOf({ ...before, season });
  return dayOf(before)
    .games.filter((was) => isPlayoff(was) && teamsIn(was).length > 0)
    .filter((was) => was.entered || !isSettled(was))
    .flatMap((was) => {
      const now = games.find(({ id }) => id === was.id);
      return now && teamsIn(was).some((team) => !teamsIn(now).includes(team)) ? [{ was, now }] : [];
    });
}

export function describeChangedMatchup({ was, now }: ChangedMatchup): string {
  const erased = was.entered ? ', and that result is erased' : '';
  return `${titleOf(was)}: ${describeGame(was)} becomes ${describeGame(now)}${erased}.`;
}

/** With other seeds, a team that was kept in one game could also come up the other half of the bracket. */
function withoutStaleKeptTeams(before: Situation, season: Season): Season {
  const { fixtures } = publishedDraw(season);
  if (!fixtures.some(({ keptTeams }) => keptTeams)) return season;
  const [was, now] = [dayOf(before), dayOf({ ...before, season })];
  const freed = fixtures.map((fixture): Fixture => {
    const { keptTeams: _stale, ...rest } = fixture;
    const [old, fresh] = [berthsIn(was, fixture), berthsIn(now, fixture)];
    return Object.keys({ ...old, ...fresh }).every((key) => old[key] === fresh[key])
      ? fixture
      : rest;
  });
  return withDraw(season, { fixtures: freed });
}

/** The old seeds are kept for the whole bracket, or a team could be in two of its games. */
function withGamesKept(before: Situation, season: Season): Season {
  const was = dayOf(before);
  const now = dayOf({ ...before, season });
  const keptSeeds = { ...publishedDraw(season).keptSeeds };
  for (const { was: game } of changedMatchups(before, season)) {
    const [old, fresh] = [berthsIn(was, game), berthsIn(now, game)];
    const known = Object.entries(old).flatMap(([key, team]) =>
      team === undefined ? [] : [[key, team] as const],
    );
    if (known.some(([key, team]) => team !== fresh[key]))
      keptSeeds[game.division] = Object.fromEntries(known);
  }
  let kept = withDraw(season, { keptSeeds });

  // What still differs comes from an earlier game's winner. Earliest first, as later ones follow.
  for (let first; (first = changedMatchups(before, kept)[0]);) {
    const { id, home, away } = first.was;
    const keptTeams = { home: home.team ?? '', away: away.team ?? '' };
    const keep = (fixture: Fixture): Fixture =>
      fixture.id === id ? { ...fixture, keptTeams } : fixture;
    kept = withDraw(kept, { fixtures: publishedDraw(kept).fixtures.map(keep) });
  }
  return kept;
}

function berthsIn(
  { divisions }: GameDay,
  { division }: Pick<Game, 'division'>,
): GameDay['divisions'][number]['berths'] {
  return divisions.find((own) => own.division === division)?.berths ?? {};
}
