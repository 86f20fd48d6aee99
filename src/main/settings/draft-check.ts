import type { Content, Problem } from '../../shared/content';
import type { FieldMistake } from '../../shared/settings/actions';
import { isEmpty, partOf, type Draft } from '../../shared/settings/draft';
import { stampOf } from '../content/disk';
import { findImages, namedImages, type Images } from '../content/images';
import { contentOf } from '../content/reader/parse';
import { tidied, treeOf } from '../content/writer/drafts';

export interface CheckedDraft {
  /** Null while a mistake stands in the way of saving. */
  content: Content | null;
  images: Images;
  mistakes: FieldMistake[];
}

/** Judges drafts with the file's own reader. It runs on each key, so images are read only when they change. */
export function draftChecker(dataDir: string): (draft: Draft) => CheckedDraft {
  let found = findImages(dataDir, null);
  let foundFor = '';

  return (draft) => {
    const problems: Problem[] = [];
    const content = contentOf(treeOf(tidied(draft)), problems);
    const named = namedImages(dataDir, content)
      .map(({ key, path }) => key + path + stampOf(path))
      .join();
    if (named !== foundFor) [found, foundFor] = [findImages(dataDir, content), named];
    const mistakes = [...problems, ...found.problems].flatMap(({ field }) =>
      field
        ? {
            key: keyInForm(draft, field.key),
            message: field.message,
            allowsSaving: content !== null,
          }
        : [],
    );
    return { content, images: found.images, mistakes };
  };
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
