import { Refused } from '../../tournament/refused';
import type { ImportDraft } from './import-draft';
import type { ImportTable } from './import-table';
import { importResults } from './results/import-results';
import { importTimes } from './results/import-times';
import { importSchedule } from './schedule/import-schedule';
import { importTeams } from './teams/import-teams';

/** Works out what a table does to the season. Staff can still change how a refused file is read. */
export function fillDraft(draft: ImportDraft, table: ImportTable): void {
  try {
    if (table.layout.kind === 'teams') readTeams(draft, table);
    else if (table.layout.kind === 'results') readResults(draft, table);
    else readSchedule(draft, table);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    draft.refusal = error.message;
  }
}

function readTeams(draft: ImportDraft, table: ImportTable): void {
  if (draft.choices.times)
    throw new Refused('That file lists teams, so it has no times to move games by.');
  table.requireColumn('Team', 'Which column holds the teams’ names?');
  if (!draft.isWaiting) importTeams(draft, table, table.readRows());
}

function readResults(draft: ImportDraft, table: ImportTable): void {
  if (!draft.situation.season.draw) throw new Refused('Publish a draw before importing results.');
  requireSides(table);
  const hasOneScore = table.columnFor('Home score') ?? table.columnFor('Away score');
  // A list that only moves games needs no scores.
  if (hasOneScore || !draft.choices.times) {
    table.requireColumn('Home score', 'Which column holds the home team’s goals?', 'Both scores');
    table.requireColumn('Away score', 'Which column holds the away team’s goals?', 'Both scores');
  }
  if (draft.isWaiting) return;
  const rows = table.readRows();
  // Times come first, since a game with a result cannot move.
  importTimes(draft, rows);
  importResults(draft, table, rows);
}

function readSchedule(draft: ImportDraft, table: ImportTable): void {
  requireSides(table);
  table.requireColumn('Start', 'Which column holds each game’s start?');
  if (draft.situation.content.schedule.sheets > 1)
    table.requireColumn('Sheet', 'Which column holds the sheet of ice?');
  if (!draft.isWaiting) importSchedule(draft, table, table.readRows());
}

function requireSides(table: ImportTable): void {
  table.requireColumn(
    'Home',
    'Each game needs one row. Which column holds its home team?',
    'Both teams',
  );
  table.requireColumn(
    'Away',
    'Each game needs one row. Which column holds its away team?',
    'Both teams',
  );
}
