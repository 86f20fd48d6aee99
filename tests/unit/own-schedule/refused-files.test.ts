import { describe, expect, test } from 'vitest';
import { HEADER, ROBIN } from './round-robin';
import { entered, openDesk } from './support';

describe('what cannot be played is refused by row, and nothing is saved', () => {
  test.each([
    ['9:20,,1,,,Elk,Fox', /Elk vs Fox would share Sheet 1 with Ash vs Bay at 9:00 AM/],
    ['9:35,10:05,1,,,Elk,Doe', /would share Sheet 1/],
    ['8:45,9:00,1,,,Ash,Ash', /Ash cannot play itself/],
    ['9:30,9:55,1,Final,,Seed 1,Seed 2', /Final cannot start before Ash vs Cub ends/],
    ['11:00,,1,Final,,Winner SF1,Seed 1', /"Winner SF1" names no other playoff game/],
    ['11:00,,1,Final,,Winner Final,Seed 1', /"Winner Final" names no other playoff game/],
    ['11:00,,1,Final,,Seed 5,Seed 1', /"Seed 5" names no team, since the division has 4 teams/],
    ['11:00,,1,Final,,1st Pool B,Seed 1', /"1st Pool B" names no pool/],
    ['11:00,,1,Final,,Sead 2,Seed 1', /no team called "Sead 2"/],
    ['11:00,,1,,,Seed 1,Seed 2', /can only be in a playoff game/],
    ['11:00,,1,,,Ash,TBD', /no team called "TBD"/],
    ['11:00,,1,,,Lunch,', /For a break, write Break under Stage/],
    ['11:00,,,Break,Lunch,,', /A break needs an End/],
    ['noonish,,1,,,Ash,Doe', /Start is "noonish"/],
    ['11:00 AM,10:30 AM,1,,,Ash,Doe', /End is "10:30 AM", which is not after 11:00 AM/],
    ['11:00,,3,,,Ash,Doe', /the settings have 2 sheets/],
    ['Fri 11:00,,1,,,Ash,Doe', /"Fri" is no day of the tournament/],
  ])('%s', async (row, error) => {
    const desk = openDesk();
    const file = [HEADER, ...ROBIN, row];
    expect((await desk.errors(file)).find((text) => text.startsWith('Row 6: '))).toMatch(error);
    expect((await desk.attempt(file)).ok).toBe(false);
    expect(desk.snapshot()).toMatchObject({ draw: null, teams: [] });
  });

  test.each([
    ['a team on two sheets', ['11:00,,1,,,Ash,Doe', '11:10,,2,,,Bay,Ash']],
    [
      'a seed on two sheets',
      ['11:00,,1,Playoff,,Seed 1,Seed 2', '11:10,,2,Playoff,,Seed 1,Seed 3'],
    ],
    [
      'games that feed each other',
      ['11:00,,1,Playoff,X,Ash,Winner Y', '12:00,,1,Playoff,Y,Bay,Winner X'],
    ],
    ['two plain finals', ['11:00,,1,Final,,Ash,Bay', '12:00,,1,Final,,Cub,Doe']],
    ['two breaks at once', ['11:00,12:00,,Break,Lunch,,', '11:30,11:45,1,Break,Flood,,']],
  ])('%s', async (_, rows) => {
    const errors = await openDesk().errors([HEADER, ...ROBIN, ...rows]);
    expect(errors.map((text) => text.slice(0, 5))).toEqual(['Row 6', 'Row 7']);
  });

  test('a game during a break, unless the break holds another sheet', async () => {
    const file = (sheet) => [HEADER, '9:00,,1,,,Ash,Bay', `9:15,9:45,${sheet},Break,Flood,,`];
    expect(await openDesk().errors(file(''))).toEqual([
      expect.stringMatching(/^Row 2: .* during Flood/),
    ]);
    expect(await openDesk().errors(file(2))).toEqual([]);
  });

  test('playoffs where no scores are kept', async () => {
    const desk = await entered('family-day');
    expect(await desk.errors([HEADER, '9:00,,1,Final,,Kits,Acorns'])).toEqual([
      'Row 2: Under 10 keeps no scores, so it has no playoff games.',
    ]);
  });
});
