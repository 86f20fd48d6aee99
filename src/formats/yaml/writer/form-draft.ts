import {
  draftAt,
  isSameDraft,
  itemsOf,
  textAt,
  withPart,
  type Draft,
} from '../../../shared/settings/draft';
import type { Division } from '../../../tournament/division';
import { isSameName, nameKey } from '../../../tournament/names';
import { withDivisionList, withoutOlderKeys } from '../older-division-keys';
import { readOutline } from '../reader/outline';
import { draftOf } from './drafts';

/** A file's settings as the form holds them: the divisions are always listed, each with its id. */
export function formDraftOf(text: string): Draft {
  const draft = draftOf(withDivisionList(readOutline(text, [])));
  return mapDivisions(draft, (division) => withPart(division, ['id'], idOf(division)));
}

/**
 * Gives each new division an id that no other has. If a removed division still has teams,
 * a new division of the same name gets its id, and so gets those teams back.
 */
export function withDivisionIds(draft: Draft, withTeams: Pick<Division, 'id' | 'name'>[]): Draft {
  const listed = divisionsIn(draft).map((division) => textAt(division, ['id']));
  const taken = new Set([...listed, ...withTeams.map(({ id }) => id)]);
  const given = new Set<string>();

  function newId(name: string): string {
    const unlisted = withTeams.find(
      (old) => isSameName(old.name, name) && !listed.includes(old.id),
    );
    if (unlisted && !given.has(unlisted.id)) return unlisted.id;
    let id = nameKey(name);
    for (let count = 2; taken.has(id) || given.has(id); count++) id = `${nameKey(name)} ${count}`;
    return id;
  }

  return mapDivisions(draft, (division) => {
    const own = textAt(division, ['id']);
    const id = own && !given.has(own) ? own : newId(textAt(division, ['name']));
    given.add(id);
    return withPart(division, ['id'], id);
  });
}

/**
 * The text to start from, and the draft to change it to. The default divisions are written only
 * once they are changed, and an id only where the division's name does not give it.
 */
export function fileChangeFor(original: string, form: Draft): { text: string; wanted: Draft } {
  const text = withoutOlderKeys(original);
  const inFile = divisionsIn(draftOf(readOutline(text, [])));
  const divisionsOfForm = draftAt(form, ['divisions']);
  const isUnchanged = isSameDraft(draftAt(formDraftOf(text), ['divisions']), divisionsOfForm);
  if (isUnchanged && inFile.length === 0)
    return { text, wanted: withPart(form, ['divisions'], []) };

  const items = itemsOf(divisionsOfForm).map(({ value }, index) => {
    const id = textAt(value, ['id']);
    const place = inFile.findIndex((division) => idOf(division) === id);
    const isImplied = id === nameKey(textAt(value, ['name'])) && !textAt(inFile[place], ['id']);
    return {
      id: place < 0 ? inFile.length + index : place,
      value: isImplied ? withPart(value, ['id'], '') : value,
    };
  });
  return { text, wanted: withPart(form, ['divisions'], items) };
}

function idOf(division: Draft): string {
  return textAt(division, ['id']) || nameKey(textAt(division, ['name']));
}

function divisionsIn(draft: Draft): Draft[] {
  return itemsOf(draftAt(draft, ['divisions'])).map(({ value }) => value);
}

function mapDivisions(draft: Draft, change: (division: Draft) => Draft): Draft {
  const items = itemsOf(draftAt(draft, ['divisions']));
  return withPart(
    draft,
    ['divisions'],
    items.map(({ id, value }) => ({ id, value: change(value) })),
  );
}
