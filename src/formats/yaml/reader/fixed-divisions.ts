import { entryIn, isBlank, NOWHERE, type Entry, type Tree } from './tree';

/** The default divisions. A file may set them under "tomcat:" and "tugboat:" in place of a list. */
const FIXED = {
  tomcat: { name: 'Tomcat', description: 'Competitive.', maxTeams: '12' },
  tugboat: { name: 'Tugboat', description: 'Recreational.', maxTeams: '4' },
};

/** The file as if it listed its divisions. */
export function withDivisionList(file: Tree): Tree {
  if (file.kind !== 'section') return file;
  const entry = entryIn(file, 'divisions');
  const given = entry?.value;
  const isFixed = Object.keys(FIXED).some((key) => entryIn(given, key));
  if (!isFixed && !isBlank(given)) return file;

  const place = { line: entry?.line ?? 1, span: NOWHERE };
  const items = Object.entries(FIXED).map(([key, defaults]): Tree => {
    const own = entryIn(given, key)?.value;
    if (own && own.kind !== 'section' && !isBlank(own)) return own;
    const typed = own?.kind === 'section' ? own.entries.filter(({ value }) => !isBlank(value)) : [];
    const filledIn = Object.entries(defaults)
      .filter(([name]) => isBlank(entryIn(own, name)?.value))
      .map(([name, text]): Entry => ({
        line: place.line,
        from: 0,
        key: name,
        value: { ...place, kind: 'words', text, bare: false },
      }));
    return {
      ...place,
      line: own?.line ?? place.line,
      kind: 'section',
      entries: [...filledIn, ...typed],
    };
  });
  const value: Tree = { ...place, kind: 'list', items };
  const others = file.entries.filter((other) => other !== entry);
  return { ...file, entries: [...others, { line: place.line, from: 0, key: 'divisions', value }] };
}
