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
import { letteredCounts, withDivisionList } from '../reader/named-divisions';
import { readOutline } from '../reader/outline';
import { withDivisionsListed } from './division-list';
import { draftOf } from './drafts';

// A file may write its divisions in several ways. The form knows one: a list in which each
// division has its own counts and its id.

export function formDraftOf(text: string): Draft {
  let draft = draftOf(withDivisionList(readOutline(text, [])));
  for (const { key, index, count } of letteredCounts) {
    const [typed, path] = [textAt(draft, ['registration', key]), ['divisions', index, count]];
    if (typed !== '0' && draftAt(draft, path) === '') draft = withPart(draft, path, typed);
    draft = withPart(draft, ['registration', key], '');
  }
  return mapDivisions(draft, (division) => withPart(division, ['id'], idOf(division)));
}

/**
 * Gives each new division an id that no other has. One that is named as a division with teams,
 * which the settings no longer list, gets that one's id and so its teams.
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
 * The text to start from and the draft to change it to. Divisions that were not changed stay as
 * they are written. Changed ones become a list, with an id only where the name does not give it.
 */
export function fileChangeFor(original: string, form: Draft): { text: string; wanted: Draft } {
  const divisionsOfForm = draftAt(form, ['divisions']);
  if (isSameDraft(draftAt(formDraftOf(original), ['divisions']), divisionsOfForm)) {
    const asWritten = draftOf(readOutline(original, []));
    const paths = [['divisions'], ...letteredCounts.map(({ key }) => ['registration', key])];
    const wanted = paths.reduce(
      (all, path) => withPart(all, path, draftAt(asWritten, path) ?? ''),
      form,
    );
    return { text: original, wanted };
  }

  const text = withDivisionsListed(original);
  const inFile = divisionsIn(draftOf(readOutline(text, [])));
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
