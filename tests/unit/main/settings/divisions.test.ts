import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { typedCounts } from '../../../../src/shared/registration-counts';
import { newItem } from '../../../../src/shared/settings/draft';
import secondSample from '../../../fixtures/release-2/sample.yaml?raw';
import { playedFolder } from '../../../support/tournaments';
import { editorOf, editorOn } from './editing';
import { contentOf, folderWith, sample } from './support';

const edit = (item, changes) => ({ ...item, value: { ...item.value, ...changes } });
const idsIn = (text) => contentOf(text).divisions.map(({ name, id }) => `${name}=${id}`);

async function saveDivisions({ open, save, text }, change) {
  const outcome = await save({ divisions: change((await open()).draft.divisions) });
  expect(outcome).toMatchObject({ ok: true });
  return text();
}

const named = `title: Cup
divisions:
    # the fast one
    tomcat: # ours
        description: Fast  # really
        # ask Pat
        maxTeams: 8
    tugboat:
registration:
    aDivisionRegistered: 5
    aDivisionWaitlist: 0
    bDivisionWaitlist: 2
`;

test.each([
  ['lines', named],
  ['JSON', JSON.stringify(parse(named), null, 2)],
  ['counts alone', 'title: Cup\nregistration:\n  bDivisionRegistered: 3 # so far\n'],
])('any save replaces the older division keys, written as %s', async (_layout, before) => {
  const { save, text } = editorOf(before);
  await save({ title: 'Mug' });
  expect(text()).not.toMatch(/tomcat"?:|[ab]Division/);
  expect(contentOf(text())).toEqual({ ...contentOf(before), title: 'Mug' });
  expect(text().match(/# .*/g)).toEqual(before.match(/# .*/g));
});

test('renamed and reordered, they become a list that keeps their notes, counts and ids', async () => {
  const text = await saveDivisions(editorOf(named), ([a, b]) => [b, edit(a, { name: 'Elk' })]);
  expect(text).toBe(`title: Cup
divisions:
    - name: Tugboat
      description: Recreational.
      maxTeams: 4
      waitlisted: 2
    # the fast one
    - name: Elk  # ours
      description: Fast  # really
      # ask Pat
      maxTeams: 8
      registered: 5
      id: tomcat
registration:
`);
});

test.each([
  ['the last sample', secondSample],
  ['no divisions', 'title: Cup'],
  ['an empty key', 'title: Cup\ndivisions:\ndesk: on'],
  ['empty braces', 'title: Cup\ndivisions: {}'],
  ['only the second', 'title: Cup\ndivisions:\n  Tugboat:\n    maxTeams: 6'],
  ['the second first', 'title: Cup\ndivisions:\n  tugboat: { maxTeams: 6 }  # few\n  tomcat: ~'],
  ['JSON', JSON.stringify(parse(named), null, 2)],
  ['a name under the key', 'title: Cup\ndivisions:\n  tomcat:\n    name: Fast'],
])('in a file with %s, divisions are added, renamed and removed', async (_layout, before) => {
  const text = await saveDivisions(editorOf(before), ([, b]) => [
    newItem({ name: 'Sled' }),
    edit(b, { name: 'Elk' }),
  ]);
  expect(idsIn(text)).toEqual(['Sled=sled', 'Elk=tugboat']);
  const [old, now] = [contentOf(before), contentOf(text)];
  expect(now.divisions[1]).toMatchObject({ ...old.divisions[1], name: 'Elk' });
  expect(typedCounts(now).divisions).toEqual([
    { division: 'sled', registered: 0, waitlisted: 0 },
    typedCounts(old).divisions[1],
  ]);
  expect(parse(text).divisions).toHaveLength(2);
});

test('a new division never gets the id of another, and names may be swapped', async () => {
  const editor = editorOf(sample);
  const added = await saveDivisions(editor, ([a, b]) => [
    newItem({ name: 'Tomcat', maxTeams: '4' }),
    edit(a, { name: 'Elk' }),
    b,
  ]);
  expect(idsIn(added)).toEqual(['Tomcat=tomcat 2', 'Elk=tomcat', 'Tugboat=tugboat']);
  const swapped = await saveDivisions(editor, ([a, b, c]) => [
    a,
    edit(b, { name: 'Tugboat' }),
    edit(c, { name: 'Elk' }),
  ]);
  expect(idsIn(swapped)).toEqual(['Tomcat=tomcat 2', 'Tugboat=tomcat', 'Elk=tugboat']);
});

const renamed =
  'title: Cup\ndate: 2027-02-13\ndesk: on\ndivisions:\n  - { name: Elk, id: moose, maxTeams: 6 }\n  - { name: Sled, maxTeams: 4 }\n';
const withTeams = (now = '2027-02-10T12:00') =>
  editorOn(playedFolder(folderWith(), renamed, now).dataDir);

test('the teams of a removed division go only to a new one of the same name', async () => {
  const editor = withTeams();
  await saveDivisions(editor, ([, sled]) => [sled]);
  const text = await saveDivisions(editor, (items) => [
    ...items,
    newItem({ name: 'Moose', maxTeams: '4' }),
    newItem({ name: 'ELK', maxTeams: '6' }),
  ]);
  expect(idsIn(text)).toEqual(['Sled=sled', 'Moose=moose 2', 'ELK=moose']);
});

test('lowering the most teams below those entered, or removing their division, gets a warning', async () => {
  const { open, check } = withTeams();
  const [elk] = (await open()).draft.divisions;
  expect((await check({})).warnings).toEqual([]);
  expect((await check({ divisions: [edit(elk, { maxTeams: '4' })] })).warnings).toEqual([
    { key: 'divisions.0.maxTeams', message: expect.stringMatching(/^6 teams are registered/) },
    { key: 'divisions', message: expect.stringMatching(/^Sled still has 4 teams/) },
  ]);
});

test("next year's date is said not to apply to a season with a score", async () => {
  const { check } = withTeams('2027-02-13T10:00');
  expect((await check({ date: '2028-02-12' })).warnings).toEqual([
    {
      key: 'date',
      message: expect.stringMatching(/stays on Saturday, February 13, 2027.*New season/),
    },
  ]);
});

test('two divisions of one name in the file are told apart in the form', async () => {
  const editor = editorOf(
    'title: Cup\ndivisions:\n  - name: Elk\n  - name: Elk  # slow\n    maxTeams: 4\n',
  );
  expect((await editor.check({})).mistakes).toMatchObject([{ key: 'divisions.1.name' }]);
  const text = await saveDivisions(editor, ([a, b]) => [a, edit(b, { name: 'Moose' })]);
  expect(idsIn(text)).toEqual(['Elk=elk', 'Moose=moose']);
});
