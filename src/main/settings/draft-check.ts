import type { Content, Problem } from '../../shared/content';
import type { FieldMistake } from '../../shared/settings/actions';
import { draftAt, isEmpty, partOf, withPart, type Draft } from '../../shared/settings/draft';
import { pathOf } from '../../shared/settings/setting';
import { stampOf } from '../files/read-file';
import { findImages, namedImages, type Images } from './images';
import { contentOf } from '../../formats/yaml/reader/parse';
import { tidied, treeOf } from '../../formats/yaml/writer/drafts';

export interface CheckedDraft {
  /** To preview: a field with a mistake counts as it last was without one. */
  content: Content | null;
  images: Images;
  mistakes: FieldMistake[];
}

/** Judges drafts with the file's own reader. */
export function draftChecker(dataDir: string): (draft: Draft) => CheckedDraft {
  let lastShown: Draft = {};
  let found = findImages(dataDir, null);
  let foundFor = '';

  return (draft) => {
    const problems: Problem[] = [];
    let content = contentOf(treeOf(tidied(draft)), problems);
    const mistakes = mistakesAt(draft, problems, false);
    const shown = mistakes.reduce(
      (mended, { key }) => withPart(mended, pathOf(key), draftAt(lastShown, pathOf(key)) ?? ''),
      draft,
    );
    content ??= contentOf(treeOf(tidied(shown)), []);
    if (content) lastShown = shown;

    // This runs on each key, so the images are read only when they change.
    const named = namedImages(dataDir, content)
      .map(({ key, path }) => key + path + stampOf(path))
      .join();
    if (named !== foundFor) [found, foundFor] = [findImages(dataDir, content), named];
    return {
      content,
      images: found.images,
      mistakes: [...mistakes, ...mistakesAt(shown, found.problems, true)],
    };
  };
}

function mistakesAt(draft: Draft, problems: Problem[], allowsSaving: boolean): FieldMistake[] {
  return problems.flatMap(({ field }) =>
    field ? { key: keyInForm(draft, field.key), message: field.message, allowsSaving } : [],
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
