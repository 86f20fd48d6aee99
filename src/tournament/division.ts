import { isSameName } from './names';
import { Refused } from './refused';

/** An id that is never shown, and stays the same when a division is renamed. */
export type DivisionId = string;

/** How a division plays. A draw keeps a copy. */
export interface DivisionFormat {
  /** Preliminary games for each team. */
  games: number;
  /** Teams in each bracket. Unset, the size goes by the number of teams. 0 is no playoffs. */
  playoffTeams?: number;
  bronzeGame: boolean;
  /** The first `playoffTeams` seeds play for the first, the next for the second. */
  cups: string[];
  /** Off, it has no scores, tables, playoffs or champion. Read it with `keepsScores`. */
  scores?: boolean;
  /** The only day that it plays, from 1. */
  day?: number;
  /** The division does not play before this time of day, in minutes since midnight. */
  start?: number;
}

export interface Division extends DivisionFormat {
  id: DivisionId;
  name: string;
  minTeams: number;
  maxTeams: number;
  /** The settings no longer list it, but it still has teams. */
  isUnlisted?: true;
}

export const defaultFormat: DivisionFormat = { games: 3, bronzeGame: false, cups: [] };

export function keepsScores({ scores }: Pick<DivisionFormat, 'scores'>): boolean {
  return scores !== false;
}

/** The divisions in force: those of the settings, then any that left them and still have teams. */
export function divisionsOf(
  season: { divisions: Division[]; teams: { division: DivisionId }[] },
  settings: { divisions: Division[] },
): Division[] {
  const listed = settings.divisions.map(({ id, name, minTeams, maxTeams, ...rest }) => ({
    id,
    name,
    minTeams,
    maxTeams,
    ...formatOf(rest),
  }));
  const unlisted = season.divisions
    .filter(({ id }) => listed.every((division) => division.id !== id))
    .filter(({ id }) => season.teams.some(({ division }) => division === id))
    .map((division): Division => {
      // Another may have been given its name, and no two can share one.
      const isTaken = listed.some(({ name }) => isSameName(name, division.name));
      return { ...division, name: division.name + (isTaken ? ' (old)' : ''), isUnlisted: true };
    });
  return [...listed, ...unlisted];
}

/** Only the format, and no key for what is unset, so that it compares equal to a stored copy. */
export function formatOf(division: DivisionFormat): DivisionFormat {
  const { games, playoffTeams, bronzeGame, cups, day, start } = division;
  return {
    games,
    bronzeGame,
    cups,
    ...(playoffTeams !== undefined && { playoffTeams }),
    ...(!keepsScores(division) && { scores: false }),
    ...(day !== undefined && { day }),
    ...(start !== undefined && { start }),
  };
}

export function findDivision<Own extends { id: DivisionId }>(
  divisions: Own[],
  id: DivisionId,
): Own {
  const division = divisions.find((each) => each.id === id);
  if (!division) throw new Refused('That division is no longer in the settings.');
  return division;
}

/** A division's name, or nothing if it is the only one, since divisions are then never mentioned. */
export function shownName(divisions: Pick<Division, 'id' | 'name'>[], id: DivisionId): string {
  return divisions.length > 1 ? findDivision(divisions, id).name : '';
}

/** The subject of a sentence about a division: "Elk", or "The tournament" if it is the only one. */
export function subjectName(divisions: Pick<Division, 'id' | 'name'>[], id: DivisionId): string {
  return shownName(divisions, id) || 'The tournament';
}
