import { dayOf, withoutResults, type Situation } from '../../../tournament/actions/change';
import { compareDays, comparisonLines } from '../../../tournament/comparison';
import { describeGame } from '../../../tournament/game';
import { countOf, listOf } from '../../../tournament/names';
import { whyOutdated } from '../../../tournament/outdated-draw';
import { buildSchedule, type BuiltSchedule } from '../../../tournament/own-schedule/build';
import {
  clashesIn,
  lostResults,
  resultsMovedAhead,
  statesThePast,
} from '../../../tournament/own-schedule/check';
import { playingTeamsByName, teamsNamedIn } from '../../../tournament/own-schedule/divisions';
import type { BreakEntry, GameEntry } from '../../../tournament/own-schedule/entries';
import { givenPools } from '../../../tournament/own-schedule/pools';
import { remarksOn } from '../../../tournament/own-schedule/remarks';
import { scheduleReport } from '../../../tournament/own-schedule/report';
import { Refused } from '../../../tournament/refused';
import { drawnPool, type Season } from '../../../tournament/season';
import { whyLastSeasons } from '../../../tournament/season-date';
import type { GameId } from '../../../tournament/pairings';
import { quoted } from '../../quoting';
import { rowsNamed } from '../cells/cell-text';
import type { SheetColumn } from '../columns/sheet-columns';
import { digestOf, type ImportDraft } from '../import-draft';
import type { ImportTable, TableRow } from '../import-table';
import { enterTeams } from './new-teams';
import { namesStage, readEntries, type RowEntries } from './read-entries';

/** Makes the file's games and breaks the schedule, in place of any that is published. */
export function importSchedule(draft: ImportDraft, table: ImportTable, rows: TableRow[]): void {
  const refusal = whyLastSeasons(draft.situation);
  if (refusal) throw new Refused(refusal);
  askAboutUnreadColumns(draft, table);
  if (draft.isWaiting) return;
  const entries = readEntries(draft, table, rows);
  enterTeams(draft, table, entries.games);
  // With a row missing, the checks of the whole would blame the rows that depend on it.
  if (draft.problems.size > 0 || draft.isWaiting) return;
  if (entries.games.size === 0) throw new Refused('The file has no games.');

  const before = draft.situation;
  const { season, content, tournament, now, divisions } = before;
  const [games, breaks] = [[...entries.games.keys()], [...entries.breaks.keys()]];
  const built = buildSchedule(
    before,
    { games, breaks },
    {
      isWhole: true,
      regroups: askToRegroup(draft, games),
      takesNewSettings: Boolean(
        whyOutdated({ ...season, divisions }, content.schedule, tournament, now.date),
      ),
    },
  );
  const rowOf = new Map<GameEntry | BreakEntry, TableRow>([...entries.games, ...entries.breaks]);
  for (const [entry, problem] of [...clashesIn(before, built), ...built.problems])
    draft.problems.set(rowOf.get(entry)?.number ?? 0, problem);
  if (draft.problems.size > 0) return;

  const erased = askAboutMovedScores(draft, built.season);
  if (erased.length > 0) built.season = withoutResults(built.season, erased);
  const lost = lostResults(before, built.season).filter(({ id }) => !erased.includes(id));
  askAboutScores(draft, lost.map(describeGame));
  draft.situation = { ...before, season: built.season };
  if (statesThePast(before, built)) draft.isStated = true;
  draft.summary = summaryOf(before, built);
  draft.warnings.push(...rowWarnings(draft.situation, entries, built), ...remarksOn(before, built));
  const changes = season.draw
    ? comparisonLines(compareDays(dayOf(before), dayOf(draft.situation), before))
    : [];
  if (changes.length > 0) draft.sections.push({ heading: 'What changes', lines: changes });
  draft.sections.push(...scheduleReport(draft.situation));
}

/** Without its Stage a final would count in the table, and without its End a game has the usual length. */
function askAboutUnreadColumns(draft: ImportDraft, table: ImportTable): void {
  const holdsStages = ({ texts }: SheetColumn): boolean =>
    texts.some((text) => namesStage(text, draft));
  if (table.unreadColumns.some(holdsStages)) {
    const text = 'Which column says whether a game is a playoff game?';
    table.askForColumn('Stage', { text, isLikely: holdsStages });
  }
  const length = table.unreadColumns.find(({ heading }) => /length|duration|\bmin/i.test(heading));
  if (length && !table.columnFor('End'))
    draft.warnings.push(
      `${quoted(length.heading)} is not read. To set a game’s length, give it an End.`,
    );
}

/** A draw may have put a team in another pool on purpose, so only staff can move it. */
function askToRegroup(draft: ImportDraft, games: GameEntry[]): boolean {
  const { season } = draft.situation;
  const moves = [...givenPools(games, playingTeamsByName(season))].flatMap(([team, given]) => {
    const drawn = drawnPool(season.draw, team.id);
    return given && drawn && given !== drawn ? `${team.name}: Pool ${drawn} to Pool ${given}` : [];
  });
  if (moves.length === 0) return false;
  const choice = draft.answerTo({
    id: 'schedule: pools',
    subject: 'pools',
    text: 'Some teams were given other pools than they play in. Do they move?',
    rows: moves,
    options: { move: 'Move them', keep: 'Keep the pools' },
    otherwise: 'the pools stay as they are',
  });
  return choice === 'move';
}

/** A later game of the same teams may be a new one. Returns the games whose scores staff erase. */
function askAboutMovedScores(draft: ImportDraft, season: Season): GameId[] {
  const moved = resultsMovedAhead(draft.situation, season);
  if (moved.length === 0) return [];
  const rows = moved.map(describeGame);
  const choice = draft.answerTo({
    id: `moved scores ${digestOf(rows)}`,
    subject: 'moved scores',
    text: `This schedule moves ${countOf(moved.length, 'game')} with a score to a time that is still to come.`,
    rows,
    options: { keep: 'Already played: keep the score', erase: 'Still to play: erase the score' },
  });
  return choice === 'erase' ? moved.map(({ id }) => id) : [];
}

/** The question has no answer that keeps the scores: for that, staff put the games back in the file. */
function askAboutScores(draft: ImportDraft, lost: string[]): void {
  if (lost.length === 0) return;
  const scores = countOf(lost.length, 'score');
  draft.answerTo({
    id: `scores ${digestOf(lost)}`,
    subject: 'scores',
    text: `This schedule would erase ${scores}. To keep a score, put its game back in the file.`,
    rows: lost,
    options: { erase: `Erase ${scores}` },
  });
}

function summaryOf(before: Situation, { season, placed }: BuiltSchedule): string {
  const { fixtures = [], breaks = [] } = season.draw ?? {};
  const counts = [countOf(fixtures.length, 'game')];
  if (breaks.length > 0) counts.push(countOf(breaks.length, 'break'));
  const total = `The schedule has ${listOf(counts, 'and')}`;
  const old = before.season.draw;
  if (!old) return `${total}.`;

  const were = new Map([...old.fixtures, ...(old.breaks ?? [])].map((one) => [one.id, one]));
  const stay = [...fixtures, ...breaks].filter(({ id }) => were.has(id));
  const changed = stay.filter((one) => {
    const was = were.get(one.id);
    return placed.includes(one.id) || wordsOf(one) !== (was && wordsOf(was));
  });
  const added = fixtures.length + breaks.length - stay.length;
  const removed = were.size - stay.length;
  return `${total}: ${added} new, ${changed.length} changed, ${removed} removed.`;
}

/** What can change about a game with no change to its sides or its ice. */
function wordsOf(one: { id: string; label?: string; cup?: number; extraFor?: string }): string {
  return [one.label, one.cup, one.extraFor].join();
}

/** The cells that the schedule does not follow. */
function rowWarnings(after: Situation, { games }: RowEntries, { ids }: BuiltSchedule): string[] {
  const teams = playingTeamsByName(after.season);
  const played = new Map(dayOf(after).games.map((game) => [game.id, game]));
  const rowsWhere = (test: (entry: GameEntry, row: TableRow) => boolean): TableRow[] =>
    [...games].flatMap(([entry, row]) => (test(entry, row) ? row : []));

  const misfiled = rowsWhere(
    (entry) =>
      entry.stage === 'preliminary' &&
      entry.division !== undefined &&
      teamsNamedIn(entry, teams).every(({ division }) => division !== entry.division),
  );
  const scored = rowsWhere((entry, row) => {
    const game = played.get(ids.get(entry) ?? '');
    const saved = [game?.home.goals, game?.away.goals].map(String);
    return row.entries.some(
      ({ heading, text }) => /score/i.test(heading) && /^\d/.test(text) && !saved.includes(text),
    );
  });
  return [
    misfiled.length > 0 &&
      `The teams are in another division than the file says, and their own counts: ${rowsNamed(misfiled)}.`,
    scored.length > 0 &&
      `A schedule brings no scores. To save those in ${rowsNamed(scored)}, import the file again as results.`,
  ].filter((warning) => typeof warning === 'string');
}
