import { fitOfContent, pastMidnightProblem } from '../../formats/yaml/reader/fit';
import { contentOf } from '../../formats/yaml/reader/parse';
import { tidyDraft, treeOf } from '../../formats/yaml/writer/drafts';
import { withDivisionIds } from '../../formats/yaml/writer/form-draft';
import type { Content } from '../../shared/content';
import type { Problem } from '../../shared/problem';
import type { DraftFindings, FieldMessage } from '../../shared/settings/actions';
import { draftAt, isEmpty, partOf, withPart, type Draft } from '../../shared/settings/draft';
import { pathOf } from '../../shared/settings/setting';
import { wallClock } from '../../tournament/calendar';
import { stampOf } from '../files/read-file';
import type { Clock } from '../host';
import { divisionsWithTeams, draftWarnings, shownDate, storedSeason } from './draft-warnings';
import { findImages, namedImages, type Images } from './images';

/** What the lobby would show. A field with a mistake keeps its last valid value. */
export interface DraftPreview {
  content: Content;
  images: Images;
}

/** Checks the form's draft with the file's own reader, on every key press. */
export class DraftChecker {
  private lastValid: Draft = {};
  private lastImages: ({ stamps: string } & ReturnType<typeof findImages>) | undefined;

  constructor(
    private readonly dataDir: string,
    private readonly clock: Clock,
  ) {}

  check(draft: Draft): { findings: DraftFindings; preview?: DraftPreview } {
    const { dataDir } = this;
    const season = storedSeason(dataDir);
    const read = (typed: Draft, problems: Problem[]): Content | null =>
      contentOf(treeOf(withDivisionIds(tidyDraft(typed), divisionsWithTeams(season))), problems);

    const problems: Problem[] = [];
    const asTyped = read(draft, problems);
    const mistakes = atFields(
      draft,
      problems.filter(({ isWarning }) => !isWarning),
    );
    const valid = mistakes.reduce(
      (all, { key }) => withPart(all, pathOf(key), draftAt(this.lastValid, pathOf(key)) ?? ''),
      draft,
    );
    const content = asTyped ?? read(valid, []);
    if (!content) return { findings: { mistakes, warnings: [], fit: null } };
    this.lastValid = valid;

    const overrun = pastMidnightProblem(content);
    if (overrun) mistakes.push(...atFields(valid, [overrun]));
    const { images, problems: imageProblems } = this.imagesOf(content);
    const today = wallClock(this.clock.now(), content.timeZone).date;
    const warnings = atFields(valid, [
      ...problems.filter(({ isWarning }) => isWarning),
      ...imageProblems,
      ...draftWarnings(content, { dataDir, season, today }).map((field) => ({ field })),
    ]);
    const date = content.date && shownDate(content, season, today);
    return {
      findings: { mistakes, warnings, fit: fitOfContent(content) },
      preview: { content: { ...content, date }, images },
    };
  }

  /** Reads the images again only when they change. */
  private imagesOf(content: Content): ReturnType<typeof findImages> {
    const stamps = namedImages(this.dataDir, content)
      .map(({ key, path }) => key + path + stampOf(path))
      .join();
    if (stamps !== this.lastImages?.stamps)
      this.lastImages = { stamps, ...findImages(this.dataDir, content) };
    return this.lastImages;
  }
}

function atFields(draft: Draft, problems: Pick<Problem, 'field'>[]): FieldMessage[] {
  return problems.flatMap(({ field }) =>
    field ? { ...field, key: keyInForm(draft, field.key) } : [],
  );
}

/** The reader does not count the items that are still empty, and the form does. */
function keyInForm(draft: Draft, key: string): string {
  let part: Draft | undefined = draft;
  const steps = key.split('.').map((typed) => {
    const filled = Array.isArray(part)
      ? part.flatMap(({ value }, index) => (isEmpty(value) ? [] : index))
      : [];
    const step = filled[Number(typed)] ?? typed;
    part = partOf(part, step);
    return step;
  });
  return steps.join('.');
}
