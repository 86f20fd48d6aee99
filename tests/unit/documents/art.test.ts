import { expect, test } from 'vitest';
import { pondDrawing } from '../../../src/shared/art/pond';
import { unbrokenPieces } from '../../../src/shared/wording/unbroken';
import { testDesk } from '../main/desk/support';
import { siteOf } from '../main/publish/support';

test.each([2, 3, 4, 5, 6])('%i players a side are drawn for each team', (players) => {
  expect(pondDrawing('mountains', players).match(/href="#skater"/g)).toHaveLength(2 * players);
});

test.each(['mountains', 'lake'])(
  'the %s drawing defines all that it refers to, once',
  (scenery) => {
    const svg = pondDrawing(scenery, 3);
    const ids = svg.match(/(?<= id=")[\w-]+/g);
    expect(new Set(ids).size).toBe(ids.length);
    expect(ids).toEqual(expect.arrayContaining(svg.match(/(?<=href="#|url\(#)[\w-]+/g)));
  },
);

test('the site has the tournament’s own scenery', async () => {
  const desk = testDesk();
  desk.content = { ...desk.content, playersASide: 4, look: { scenery: 'lake' } };
  const [, pond] = [...(await siteOf(desk))].find(([name]) => name.startsWith('assets/pond'));
  expect(String(pond)).toBe(pondDrawing('lake', 4));
});

test.each([
  ['The 3-on-3 Cup of 2027', ['3-on-3']],
  ['You play at 10:05 AM on Sheet 2', ['10:05 AM']],
  ['Call (970) 555-0142 or +1 970 555 0143', ['(970) 555-0142', '+1 970 555 0143']],
])('a line keeps these parts of "%s" whole', (text, whole) => {
  const pieces = unbrokenPieces(text);
  expect(pieces.map((piece) => piece.text).join('')).toBe(text);
  expect(pieces.filter(({ isWhole }) => isWhole).map((piece) => piece.text)).toEqual(whole);
});
