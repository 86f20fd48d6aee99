import type { ImportChoices, ImportKind, ColumnMeaning } from '../../../shared/imports';
import { isSameName, listOf } from '../../../tournament/names';
import { Refused } from '../../../tournament/refused';
import { quoted } from '../../quoting';
import {
  workbookOver,
  type SheetRow,
  type Worksheet,
  type HeaderCandidate,
} from '../file/worksheet';
import type { KnownNames } from './clues';
import type { SheetColumn } from './evidence';
import type { ColumnGuess, ChosenColumns } from './guess';
import { guessResults } from './guess-results';
import { guessTeams } from './guess-teams';
import { columnsOf, findHeader } from './find-header';
import { kindImpliedBy, choicesForKind, resolveChoices } from './chosen-columns';
import type { FileChoices } from './file-choices';

const MAX_SHEETS = 20;

/** What each column of one sheet is taken for. */
export interface SheetLayout extends Pick<
  ColumnGuess,
  'kind' | 'columns' | 'taken' | 'doubts' | 'missing'
> {
  sheet: Worksheet;
  header: HeaderCandidate;
  lines: SheetRow[];
  /** Staff's choices, earlier ones included, in the form in which they are remembered. */
  chosen: FileChoices;
  isRemembered: boolean;
}

interface LayoutContext {
  known: KnownNames;
  recall: (headers: string[]) => FileChoices | undefined;
  choices: ImportChoices;
}

/** The sheet that staff named, or else those with the required columns. With several, staff have to choose. */
export function layoutsOf(sheets: Worksheet[], context: LayoutContext): SheetLayout[] {
  const { sheet: wanted } = context.choices;
  const filled = sheets.filter(({ headerCandidates }) => headerCandidates.length > 0);
  if (filled.length === 0) throw new Refused('The file is empty.');
  const names = listOf(
    filled.map(({ name }) => quoted(name)),
    'and',
  );
  if (wanted !== undefined) {
    const sheet = filled.find(({ name }) => isSameName(name, wanted));
    if (sheet) return [layoutOf(sheet, context)];
    throw new Refused(
      filled[0]?.name
        ? `There is no sheet ${quoted(wanted)} with anything on it. The workbook has ${names}.`
        : 'Only a workbook has sheets to choose from.',
    );
  }
  if (filled.length > MAX_SHEETS) throw new Refused(workbookOver(`${MAX_SHEETS} sheets`));

  const shown = filled.filter(({ isHidden }) => !isHidden);
  const refusals: Refused[] = [];
  const layouts = (shown.length > 0 ? shown : filled).flatMap((sheet) => {
    try {
      return layoutOf(sheet, context);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      refusals.push(error);
      return [];
    }
  });
  if (layouts.length === 0) throw refusals[0];
  const fitting = layouts.filter(({ missing }) => missing.length === 0);
  return fitting.length > 0 ? fitting : layouts;
}

function layoutOf(sheet: Worksheet, { known, recall, choices }: LayoutContext): SheetLayout {
  const header = findHeader(sheet, known);
  if (!header) {
    const forTeams = known.divisions.length > 1 ? 'the columns Team and Division' : 'a Team column';
    throw new Refused(
      `The file has no header row. Teams need ${forTeams}. Results need Home, Away, Home score and Away score.`,
    );
  }
  const lines = header.below();
  if (lines.length === 0) throw new Refused('The file has a header, but no rows under it.');
  const columns = columnsOf(header.cells, lines);

  const earlier = choices.isFresh ? undefined : recall(header.cells);
  const stillThere = earlier?.columns.filter(({ column }) =>
    columns.some(({ index }) => index === column),
  );
  const chosenColumns = resolveChoices(
    [...(stillThere ?? []), ...(choices.columns ?? [])],
    columns,
  );
  const kind =
    choices.kind ??
    kindImpliedBy(resolveChoices(choices.columns ?? [], columns)) ??
    earlier?.kind ??
    kindImpliedBy(chosenColumns);
  const guess = bestGuess(kind, columns, chosenColumns, known);
  // A schedule that only moves games needs no scores.
  if (choices.times)
    guess.missing = guess.missing.filter(
      (meaning) => !isScore(meaning) || guess.missing.filter(isScore).length === 1,
    );

  const chosen: FileChoices = {
    headers: header.cells,
    kind,
    columns: [...choicesForKind(guess.kind, chosenColumns)].map(([column, meaning]) => ({
      column,
      meaning,
    })),
    values: [...(earlier?.values ?? []), ...(choices.values ?? [])],
  };
  const { taken, doubts, missing } = guess;
  return {
    kind: guess.kind,
    taken,
    doubts,
    missing,
    sheet,
    header,
    lines,
    columns,
    chosen,
    isRemembered: earlier !== undefined,
  };
}

function bestGuess(
  kind: ImportKind | undefined,
  columns: SheetColumn[],
  chosenColumns: ChosenColumns,
  known: KnownNames,
): ColumnGuess {
  const guessAs = (one: ImportKind): ColumnGuess =>
    ({ teams: guessTeams, results: guessResults })[one](
      columns,
      choicesForKind(one, chosenColumns),
      known,
    );
  if (kind) return guessAs(kind);
  const [teams, results] = [guessAs('teams'), guessAs('results')];
  const lacksSide = results.missing.some((meaning) => !isScore(meaning));
  const hasScores = results.missing.filter(isScore).length < 2;
  // Scores and a Home column of known teams mean results, even if Away is missing.
  if (hasScores && (!lacksSide || teams.columnFor('Team')?.sideHeading?.side)) return results;
  // With no scores to go by, "Home" may be a town, and a second known name a team's former one.
  const hasOpponents = [...results.taken].some(
    ([{ sideHeading, samples }, meaning]) =>
      meaning === 'Both teams' ||
      (meaning === 'Away' && sideHeading?.side && samples.some(known.isTeam)),
  );
  const isSchedule =
    teams.missing.length > 0 ? hasScores || !lacksSide : hasOpponents && !lacksSide;
  return isSchedule ? results : teams;
}

function isScore(meaning: ColumnMeaning): boolean {
  return meaning.endsWith(' score');
}

export function columnQuestions({ doubts, missing, header }: SheetLayout): string[] {
  const lack = `The desk finds no ${listOf(missing, 'or')} column in row ${header.number}. Choose one from the columns.`;
  return [...doubts.map(({ question }) => question), ...(missing.length > 0 ? [lack] : [])];
}
