import { findDivision, keepsScores, subjectName } from '../division';
import type { Division, DivisionId } from '../division';
import { listOf, nameKey } from '../names';
import { isPlayoff, NO_DIVISION } from '../pairings';
import { Refused } from '../refused';
import { isDrawn, type Season, type Team } from '../season';
import type { GameEntry } from './entries';
import { labelKey, placeholderIn } from './placeholders';

/** The season's teams, by the `nameKey` of their names. */
export type TeamsByName = Map<string, Team>;

/** The teams that have a place, and any that left after the schedule gave them games. */
export function playingTeamsByName({ teams, draw }: Pick<Season, 'teams' | 'draw'>): TeamsByName {
  const playing = teams.filter(({ id, status }) => status === 'registered' || isDrawn(draw, id));
  return new Map(playing.map((team) => [nameKey(team.name), team]));
}

export function teamsNamedIn({ home, away }: GameEntry, teams: TeamsByName): Team[] {
  return [home, away].flatMap((side) => teams.get(nameKey(side)) ?? []);
}

/**
 * The division of a game: that of its teams, the one that is stated, or the only one possible.
 * @param earlier The divisions of the games that start before this one, and so may feed it.
 */
export function divisionOf(
  entry: GameEntry,
  teams: TeamsByName,
  divisions: Division[],
  earlier: Map<GameEntry, DivisionId>,
): DivisionId {
  const named = teamsNamedIn(entry, teams);
  const [own, other] = new Set(named.map(({ division }) => division));
  if (entry.stage === 'exhibition') return entry.division || (!other && own) || NO_DIVISION;
  if (!isPlayoff(entry)) return other ? NO_DIVISION : (own ?? NO_DIVISION);

  const division =
    entry.division || own || feedersDivision(entry, earlier) || onlyDivision(teams, divisions);
  const stranger = named.find((team) => team.division !== division);
  const subject = subjectName(divisions, division);
  if (stranger) {
    throw new Refused(
      `${stranger.name} is not in ${subject}. A playoff game is within one division, but an exhibition need not be.`,
    );
  }
  // A published game may be from before the scores were turned off.
  if (entry.id === undefined && !keepsScores(findDivision(divisions, division)))
    throw new Refused(`${subject} keeps no scores, so it has no playoff games.`);
  return division;
}

function feedersDivision(
  { home, away }: GameEntry,
  earlier: Map<GameEntry, DivisionId>,
): DivisionId | undefined {
  const labels = [home, away]
    .map(placeholderIn)
    .flatMap((side) => (side && 'label' in side ? labelKey(side.label) : []));
  if (labels.length === 0) return undefined;
  const feeders = [...earlier].filter(
    ([game]) => isPlayoff(game) && labels.includes(labelKey(game.label)),
  );
  const [division, rival] = new Set(feeders.map(([, id]) => id));
  return rival ? undefined : division;
}

function onlyDivision(teams: TeamsByName, divisions: Division[]): DivisionId {
  const entered = divisions.filter(({ id }) =>
    [...teams.values()].some(({ division }) => division === id),
  );
  const scored = entered.filter(keepsScores);
  const possible = [scored, entered, divisions].find(({ length }) => length > 0) ?? [];
  const [only, rival] = possible;
  if (only && !rival) return only.id;
  const names = possible.map(({ name }) => name);
  throw new Refused(`This playoff game needs a Division: ${listOf(names, 'or')}.`);
}
