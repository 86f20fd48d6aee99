import type { ImportChoices, ImportKind, Meaning } from '../../../shared/imports';
import { isSameName } from '../../../tournament/names';
import { Refused } from '../../../tournament/refused';
import { workbookOver, type Line, type Sheet, type Top } from '../file/sheet';
import type { IsKnownTeam } from './clues';
import type { Column } from './evidence';
import type { Guess, Pins } from './guess';
import { guessResults } from './guess-results';
import { guessTeams } from './guess-teams';
import { columnsOf, findHeader } from './header';
import { kindImpliedBy, pinsFor, pinsOf } from './pins';
import type { Remembered } from './remembered';
import { listOf, quoted } from './words';

const MAX_SHEETS = 20;
const NEEDED =
  'Teams need the columns Team and Division. Results need Home, Away, Home score and Away score.';

/** What each column of one sheet is taken for. */
export interface Reading extends Pick<Guess, 'kind' | 'columns' | 'taken' | 'doubts' | 'missing'> {
  sheet: Sheet;
  header: Top;
  lines: Line[];
  /** Staff's choices, earlier ones included, in the form in which they are remembered. */
  chosen: Remembered;
  isRemembered: boolean;
}

export interface Context {
  isKnownTeam: IsKnownTeam;
  recall: (headers: string[]) => Remembered | undefined;
  choices: ImportChoices;
}

/** The sheet that staff named, or else those that fit. With several, staff have to choose. */
export function readingsOf(sheets: Sheet[], context: Context): Reading[] {
  const { sheet: wanted } = context.choices;
  const filled = sheets.filter(({ tops }) => tops.length > 0);
  if (filled.length === 0) throw new Refused('The file is empty.');
  const names = listOf(
    filled.map(({ name }) => quoted(name)),
    'and',
  );
  if (wanted !== undefined) {
    const sheet = filled.find(({ name }) => isSameName(name, wanted));
    if (sheet) return [readSheet(sheet, context)];
    throw new Refused(
      filled[0]?.name
        ? `There is no sheet ${quoted(wanted)} with anything on it. The workbook has ${names}.`
        : 'Only a workbook has sheets to choose from.',
    );
  }
  if (filled.length > MAX_SHEETS) throw new Refused(workbookOver(`${MAX_SHEETS} sheets`));

  const shown = filled.filter(({ isHidden }) => !isHidden);
  const refusals: Refused[] = [];
  const readings = (shown.length > 0 ? shown : filled).flatMap((sheet) => {
    try {
      return readSheet(sheet, context);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      refusals.push(error);
      return [];
    }
  });
  if (readings.length === 0) throw refusals[0];
  const fitting = readings.filter(({ missing }) => missing.length === 0);
  return fitting.length > 0 ? fitting : readings;
}

function readSheet(sheet: Sheet, { isKnownTeam, recall, choices }: Context): Reading {
  const header = findHeader(sheet);
  if (!header) throw new Refused(`The file has no header row. ${NEEDED}`);
  const lines = header.below();
  if (lines.length === 0) throw new Refused('The file has a header, but no rows under it.');
  const columns = columnsOf(header.cells, lines);

  const earlier = choices.isFresh ? undefined : recall(header.cells);
  const stillThere = earlier?.columns.filter(({ column }) =>
    columns.some(({ index }) => index === column),
  );
  const pins = pinsOf([...(stillThere ?? []), ...(choices.columns ?? [])], columns);
  const kind =
    choices.kind ??
    kindImpliedBy(pinsOf(choices.columns ?? [], columns)) ??
    earlier?.kind ??
    kindImpliedBy(pins);
  const guess = bestGuess(kind, columns, pins, isKnownTeam);
  // A schedule that only moves games needs no scores.
  if (choices.times)
    guess.missing = guess.missing.filter(
      (meaning) => !isScore(meaning) || guess.missing.filter(isScore).length === 1,
    );

  const chosen: Remembered = {
    headers: header.cells,
    kind,
    columns: [...pinsFor(guess.kind, pins)].map(([column, meaning]) => ({ column, meaning })),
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
  columns: Column[],
  pins: Pins,
  isKnown: IsKnownTeam,
): Guess {
  const guessAs = (one: ImportKind): Guess =>
    ({ teams: guessTeams, results: guessResults })[one](columns, pinsFor(one, pins), isKnown);
  if (kind) return guessAs(kind);
  const [teams, results] = [guessAs('teams'), guessAs('results')];
  const lacksSide = results.missing.some((meaning) => !isScore(meaning));
  const hasScores = results.missing.filter(isScore).length < 2;
  // Known names under Home, beside scores, are results that lack a side.
  if (hasScores && (!lacksSide || teams.columnFor('Team')?.sideHeading?.side)) return results;
  // With no scores to go by, "Home" may be a town, and a second known name a team's former one.
  const hasOpponents = [...results.taken].some(
    ([{ sideHeading, samples }, meaning]) =>
      meaning === 'Both teams' ||
      (meaning === 'Away' && sideHeading?.side && samples.some(isKnown)),
  );
  const isSchedule =
    teams.missing.length > 0 ? hasScores || !lacksSide : hasOpponents && !lacksSide;
  return isSchedule ? results : teams;
}

function isScore(meaning: Meaning): boolean {
  return meaning.endsWith(' score');
}

export function questionsOn({ doubts, missing, header }: Reading): string[] {
  const lack = `The desk finds no ${listOf(missing, 'or')} column in row ${header.number}. Choose one from the columns.`;
  return [...doubts.map(({ question }) => question), ...(missing.length > 0 ? [lack] : [])];
}
