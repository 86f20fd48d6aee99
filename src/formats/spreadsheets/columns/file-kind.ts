import type { ColumnMeaning, ImportKind } from '../../../shared/imports';
import { wordsOf } from '../cells/cell-text';
import type { ImportDraft } from '../import-draft';
import { meaningsOf } from './column-meanings';
import type { FileChoices } from './file-choices';
import type { SheetColumn } from './sheet-columns';

const labels = { teams: 'Teams', results: 'Results', schedule: 'A schedule' };
const OF_GAMES: ColumnMeaning[] = ['Away', 'Both teams', 'Home score', 'Away score'];
const OF_RESULTS: ColumnMeaning[] = ['Home score', 'Away score', 'Both scores', 'Forfeit'];

/** What kind of file it is. Undefined while staff have to say. */
export function chooseKind(
  draft: ImportDraft,
  columns: SheetColumn[],
  chosen: FileChoices,
): ImportKind | undefined {
  const kind = draft.choices.kind ?? suggestedKind(draft, columns, chosen);
  draft.ask({
    id: 'kind',
    text: 'What does the file list?',
    options: (Object.keys(labels) as ImportKind[]).map((one) => ({
      label: labels[one],
      choices: { kind: one },
      flag: one === 'schedule' ? '--schedule in place of --import' : `--kind ${one}`,
      isChosen: one === kind,
    })),
  });
  return kind;
}

function suggestedKind(
  { choices, situation }: ImportDraft,
  columns: SheetColumn[],
  chosen: FileChoices,
): ImportKind | undefined {
  const asGames = [...meaningsOf('results', columns, chosen.columns)];
  const has = (wanted: ColumnMeaning[]): boolean =>
    asGames.some(([, meaning]) => wanted.includes(meaning));
  if (chosen.kind === 'teams') return 'teams';
  if (!chosen.kind && !has(OF_GAMES)) {
    const hasTeam = [...meaningsOf('teams', columns, chosen.columns).values()].includes('Team');
    const mentionsGames = columns.some(({ heading }) =>
      /^(scores?|results?|outcome|goals|winner)$/.test(wordsOf(heading)),
    );
    return mentionsGames || (!hasTeam && situation.season.draw) ? undefined : 'teams';
  }
  const hasScores = asGames.some(
    ([{ texts }, meaning]) => OF_RESULTS.includes(meaning) && texts.length > 0,
  );
  const isSchedule = has(['Start']) && !choices.times && (!hasScores || !situation.season.draw);
  return isSchedule ? 'schedule' : 'results';
}
