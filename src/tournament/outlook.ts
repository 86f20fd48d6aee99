import { gamesThatDecide } from './berths';
import type { DivisionDay } from './division-day';
import type { TournamentTime } from './format';
import { countsInTable, isSettled, teamsIn, type Game, type Side } from './game';
import type { GameDay } from './game-day';
import { placeOfTeam, stateAt, type GameState, type TeamPlace } from './game-state';
import { isBerth, isPlayoff, type TeamId } from './pairings';
import { possibleFinishes, type Finish } from './possible-finishes';
import { byTime } from './timetable';

/** What comes next for a team, as far as that is certain. */
export type Outlook =
  | { kind: Exclude<GameState, 'settled'>; game: Game }
  // `first` is the earliest playoff game that could be the team's.
  | { kind: 'qualified' | 'may-qualify'; first: Game }
  | { kind: 'toss' | 'champion' | 'withdrawn' | 'missed-cut' | 'done' };

/**
 * The board, My team and the team's web page all word this answer, so they cannot differ. No score
 * to come can prove `qualified` or `missed-cut` wrong. Only a correction or a withdrawal can.
 */
export function outlookOf(day: GameDay, team: TeamId, time: TournamentTime): Outlook {
  const place = placeOfTeam(day, team);
  if (!place) return { kind: 'done' };
  const { division, standing } = place;
  const isChampion = [division, ...division.cups].some(({ champion }) => champion?.team === team);
  if (standing.hasLeft) return { kind: isChampion ? 'champion' : 'withdrawn' };

  const games = day.games.filter((game) => teamsIn(game).includes(team));
  const first = (kind: Exclude<GameState, 'settled'>): (Outlook & { game: Game }) | undefined => {
    const game = games.find((own) => stateAt(own, time) === kind);
    return game && { kind, game };
  };
  const urgent = first('on-ice') ?? first('awaiting-teams');
  if (urgent) return urgent;

  // A game that is already known, such as an exhibition, may come after one that is not yet.
  const [next, unscored] = [first('to-come'), first('awaiting-score')];
  if (next && countsInTable(next.game, team)) return next;
  if (unscored && (!next || isPlayoff(unscored.game))) return unscored;
  if (standing.awaitsToss) return { kind: 'toss' };
  const chance = playoffChance(place, day);
  if (next && !(chance && chance.first.start < next.game.start)) return next;
  if (chance) return chance;

  if (isChampion) return { kind: 'champion' };
  const isOut = division.playoffPlaces > 0 && !standing.qualified && !wasCutShort(division);
  return { kind: isOut ? 'missed-cut' : 'done' };
}

function wasCutShort({ cups }: DivisionDay): boolean {
  return cups.some(({ games }) => games.some(({ status }) => status === 'called-off'));
}

/** Undefined if no open playoff place can go to the team. */
function playoffChance(place: TeamPlace, day: GameDay): (Outlook & { first: Game }) | undefined {
  const { division, pool, standing } = place;
  const playoffs = division.cups.flatMap(({ games }) => games);
  const open = playoffs.filter(
    (game) => game.status !== 'called-off' && openBerthsOf(game).length > 0,
  );
  if (open.length === 0 || standing.missedCut) return undefined;

  const preliminaries = day.games.filter(
    (game) => game.division === division.division && game.stage === 'preliminary',
  );
  const finishes = possibleFinishes(standing, division, preliminaries, day.rules);
  const leadsTo = (game: Game, finish: Finish): boolean =>
    openBerthsOf(game).some(({ entrant }) =>
      'seed' in entrant
        ? entrant.seed === finish.seed
        : 'pool' in entrant && entrant.pool === pool && entrant.place === finish.place,
    );
  // Around places that staff have kept, the table no longer tells who gets which of the others.
  const isKept = hasKeptPlaces(division, playoffs, preliminaries);
  if (isKept && standing.qualified) return undefined;

  const [first] = open
    .filter((game) => isKept || finishes.some((finish) => leadsTo(game, finish)))
    .flatMap((game) => pastByes(game, playoffs))
    .sort(byTime);
  const isSure = !isKept && finishes.every((finish) => open.some((game) => leadsTo(game, finish)));
  return first && { kind: isSure ? 'qualified' : 'may-qualify', first };
}

function openBerthsOf({ home, away }: Game): Side[] {
  return [home, away].filter(({ isUnknown, entrant }) => isUnknown && isBerth(entrant));
}

/** A team that gets a bye first plays in the game that follows. */
function pastByes(game: Game, playoffs: Game[]): Game[] {
  if (game.status !== 'bye') return [game];
  const following = playoffs.filter(({ feeders }) => feeders.includes(game.id));
  return following.flatMap((next) => pastByes(next, playoffs));
}

/** Whether a playoff place is filled against the table, or before the games that decide it. */
function hasKeptPlaces(division: DivisionDay, playoffs: Game[], preliminaries: Game[]): boolean {
  const pools = division.pools.map(({ name, rows }) => ({
    division: division.division,
    name,
    teams: rows.map(({ team }) => team),
  }));
  const isEarly = ({ team, entrant }: Side): boolean =>
    team !== null &&
    isBerth(entrant) &&
    !gamesThatDecide(entrant, preliminaries, pools).every(isSettled);
  return (
    division.pools.some(({ rows }) => rows.some(({ isSeedKept }) => isSeedKept)) ||
    playoffs.some(({ home, away }) => isEarly(home) || isEarly(away))
  );
}
