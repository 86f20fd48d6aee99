import type { Game } from '../../../tournament/game';
import { stages, type Stage, type TeamId } from '../../../tournament/pairings';
import { isSameName } from '../../../tournament/names';
import { Refused } from '../../../tournament/refused';
import { isDrawn, limits, type Season, type Team } from '../../../tournament/season';
import { nearest } from '../../content/reader/spelling';
import { lettersOf, type Column } from './columns';
import { quoted } from './import';
import type { Row } from './read-table';

// A cell is saved as it is formatted: 3, 3.0, 3,00 or 3.00E+00. But 3.000 might be thousands.
const NUMBER = /^'?\+?(\d+([.,]00?)?|\d([.,]\d+)?e\+?\d+)$/i;

// What people put under Forfeit or Shootout winner for "neither", and an unchecked box.
const NEITHER = /^(no?|none|false|n\/a|[-–—]*)$/i;

/** What a row of results says, whichever of its teams is at home in the draw. */
export interface ResultRow {
  teams: [Team, Team];
  goals: Partial<Record<TeamId, number>>;
  forfeited: TeamId[];
  shootoutWinner?: TeamId;
  stage?: Stage;
}

/** A schedule lists games that are yet to be played, with nothing or a dash for each score. */
export function isUnplayed({ cells, fault }: Row): boolean {
  const scores = [cells['Home score'], cells['Away score']].join('');
  return !fault && /^[-–—]*$/.test(scores) && NEITHER.test(cells.Forfeit ?? '');
}

export function readResultRow(row: Row, season: Season): ResultRow {
  const [home, away] = [teamIn(row, 'Home', season), teamIn(row, 'Away', season)];
  if (home === away) throw new Refused(`${home.name} cannot play itself.`);
  const oneOfThem = (column: Column): TeamId[] => {
    const text = row.cells[column] ?? '';
    const named = [home, away].find(({ name }) => isSameName(name, text));
    if (named) return [named.id];
    if (NEITHER.test(text)) return [];
    if (column === 'Forfeit' && lettersOf(text) === 'both') return [home.id, away.id];
    throw new Refused(`${column} is ${quoted(text)}. Write ${home.name} or ${away.name}.`);
  };

  const forfeited = oneOfThem('Forfeit');
  const goals =
    forfeited.length > 0
      ? {}
      : { [home.id]: goalsIn(row, 'Home score'), [away.id]: goalsIn(row, 'Away score') };
  const [shootoutWinner] = oneOfThem('Shootout winner');
  return { teams: [home, away], goals, forfeited, shootoutWinner, stage: stageIn(row) };
}

export function isBetween({ home, away }: Game, { teams }: ResultRow): boolean {
  return teams.every(({ id }) => id === home.team || id === away.team);
}

/** Whether the game already has this result. */
export function agrees(game: Game, { goals, forfeited, shootoutWinner }: ResultRow): boolean {
  return [game.home, game.away].every(({ team, ...side }) => {
    if (team === null) return false;
    if (forfeited.length > 0) return side.forfeited === forfeited.includes(team);
    return (
      side.goals === goals[team] && (!shootoutWinner || side.won === (team === shootoutWinner))
    );
  });
}

function teamIn({ cells }: Row, column: Column, { teams, draw }: Season): Team {
  const text = cells[column];
  if (text === undefined) throw new Refused(`${column} is empty.`);
  const team = teams.find(({ name }) => isSameName(name, text));
  if (!team) {
    const names = teams.map(({ name }) => name);
    const meant = nearest(text, names);
    const hint = meant ? ` Did you mean ${meant}?` : '';
    throw new Refused(`There is no team called ${quoted(text)}.${hint}`);
  }
  if (!isDrawn(draw, team.id)) throw new Refused(`${team.name} is not in the draw.`);
  return team;
}

function goalsIn({ cells }: Row, column: Column): number {
  const text = cells[column];
  if (text === undefined) throw new Refused(`${column} is empty. Write 0 for no goals.`);
  const goals = Number(NUMBER.exec(text.normalize('NFKC'))?.[1]?.replace(',', '.'));
  if (Number.isInteger(goals) && goals <= limits.goals) return goals;
  throw new Refused(
    `${column} is ${quoted(text)}. Write a whole number from 0 to ${limits.goals}.`,
  );
}

/** Any other word, such as "Morning", is taken to mean nothing. */
function stageIn({ cells }: Row): Stage | undefined {
  const word = lettersOf(cells.Stage ?? '');
  const spellings = {
    preliminary: /^(prelim|pool|group|roundrobin)/,
    quarterfinal: /^(quarter|qf)/,
    semifinal: /^(semi|sf)/,
    final: /^(final|championship)/,
  };
  return stages.find((stage) => spellings[stage].test(word));
}
