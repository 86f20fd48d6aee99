import { expect, test } from 'vitest';
import { parseContent } from '../../../../src/formats/yaml/reader/parse';
import { describeProblem } from '../../../../src/main/settings/load';
import { contentOf, fileWith, messagesOf, valueOf } from '../../main/settings/support';

// The settings by which a tournament has its own divisions, days and words.

/** The first division's name is on line 3. */
const withDivisions = (...divisions) =>
  `title: Cup\ndivisions:\n${divisions.map((each) => `  - name: ${each.replaceAll('; ', '\n    ')}\n`).join('')}`;
const withDays = (...days) =>
  `title: Cup\nschedule:\n  days:\n${days.map(([start, end]) => `    - start: ${start}\n      end: ${end}\n`).join('')}`;
const numbered = (count, rest) => Array.from({ length: count }, (_, at) => `D${at}; ${rest}`);

test.each([
  ['playersASide', '4v4', 4],
  ['playersASide', '5 on 5', 5],
  ['hide', 'Towns', ['towns']],
  ['hide', 'towns, policy # for now, maybe', ['towns', 'policy']],
  ['rules.ranking', 'Wins, head-to-head, goals_for', ['wins', 'head to head', 'goals for']],
  ['payment.due', 'None', undefined],
  ['payment.terms', 'none', undefined],
  ['cancellation.terms', 'None', undefined],
  ['cancellation.freeBefore', 'none  # never', undefined],
  ['cancellation.freeBefore', 'To be announced', null],
  ['cancellation.freeBefore', 'TBA', null],
  ['rules.goalCap', '10 goals', 10],
  ['look.scenery', 'Lake', 'lake'],
  ['registration.deadline', 'Jan 27, 2027', '2027-01-27'],
  ['venue.mapLink', 'maps.example.com/pond', 'https://maps.example.com/pond'],
])('%s: %s is read', (path, typed, value) => {
  expect(valueOf(path, typed)).toEqual(value);
});

test("a division's format is read as people type it", () => {
  const text = withDivisions(
    'Élite A; Max Teams: 8 teams; playoff teams: 4; bronze_game: yes; cups: Gold, Silver; start: noon',
    'Kids; id: tomcat; maxTeams: 3; playoffTeams: none',
  );
  expect(contentOf(text).divisions).toMatchObject([
    {
      id: 'élite a',
      maxTeams: 8,
      playoffTeams: 4,
      bronzeGame: true,
      cups: ['Gold', 'Silver'],
      start: 720,
    },
    { id: 'tomcat', minTeams: 3, playoffTeams: 0, games: 3 },
  ]);
});

test('defaults follow from what was typed', () => {
  const { subtitle, venue } = contentOf('title: Cup\nplayersASide: 4\nvenue:\n  name: Mill Pond');
  expect([subtitle, venue.location]).toEqual(['A 4v4 pond hockey tournament', '']);
});

test('the first day gives the start, and a day may last until midnight', () => {
  expect(contentOf(withDays(['6 PM', 'midnight'], ['9:00', '16:30'])).schedule).toMatchObject({
    start: 1080,
    days: [
      { start: 1080, end: 1440 },
      { start: 540, end: 990 },
    ],
  });
});

test.each([
  [withDivisions(...numbered(9, 'maxTeams: 4')), /^Line 2: divisions has 9 entries.*Remove 1\./],
  [withDivisions(...numbered(5, 'maxTeams: 20')), /^Line 2: .*100 teams in all.*96\. Take 4 off/],
  ['title: Cup\ndivisions: []', /^Line 2: divisions has no entries\. Add a division/],
  [withDivisions('Elk', 'ELK'), /^Line 4: Two divisions are named "ELK"\. Rename/],
  [
    withDivisions('Elk; id: moose', 'Moose'),
    /^Line 5: "Elk" and "Moose" have the same id.*"id: moose 2"/,
  ],
  [withDivisions('Elk; day: 2'), /^Line 4: Elk plays on day 2, but the tournament has 1 day/],
  [withDivisions('Elk; playoffTeams: 5'), /^Line 4: .*one of: 0, 2, 4, 6, 8, 16/],
  [withDivisions('Elk; games: 7'), /^Line 4: .*from 2 to 6/],
  [withDivisions('Elk; cups: [Gold, gold]'), /^Line 4: divisions.cups has "gold" twice/],
  [withDivisions('W'.repeat(25)), /^Line 3: .*the most is 24/],
  ['title: Cup\ndivisions: [Elk]', /^Line 2: .*Start each entry with "- name:"/],
  ['title: Cup\ndivisions:\n  elk:\n    maxTeams: 8', /^Line 3: .*"elk".*"- name: Elk"/],
  ['title: Cup\ndivisions:\n  tomcat:\n  tugbaot:', /^Line 4: .*Did you mean "tugboat"/],
  ['title: Cup\ndivisions:\n  tomcat:\n  Tomcat:', /^Line 4: tomcat is repeated/],
  [withDays(['9 AM', '8 AM']), /^Line 4: .*ends before it starts/],
  [withDays(['9 AM', '4:30']), /^Line 5: .*Add AM or PM/],
  [fileWith('hide', '[town]'), /^Line 2: .*Did you mean "towns"/],
  [fileWith('rules.ranking', '[wins, Wins]'), /^Line 3: rules.ranking has "wins" twice/],
  [fileWith('playersASide', '3v4'), /^Line 2: .*from 2 to 6/],
])('refuses %j', (text, message) => {
  expect(messagesOf(text)).toEqual([expect.stringMatching(message)]);
});

test.each([
  [
    withDivisions('Elk; maxTeams: 8; playoffTeams: 8; cups: [Gold, Tin]'),
    /^Line 6: No teams are left to play for "Tin"/,
  ],
  [withDivisions('Elk; scores: off; cups: [Gold, Tin]'), /^Line 4: Elk keeps no scores/],
  [withDivisions('Elk; playoffTeams: 2; bronzeGame: on'), /^Line 5: .*no bronze game/],
  [`${withDays(['9 AM', '9 PM'])}  start: 7 AM`, /^Line 6: schedule.start is not used/],
  [
    `${withDivisions('Elk')}registration:\n  bDivisionRegistered: 3`,
    /^Line 5: .*no second division/,
  ],
  [
    `${withDivisions('Elk; registered: 2')}registration:\n  aDivisionRegistered: 3`,
    /^Line 6: .*the division has its own/,
  ],
])('a setting with no effect gets a warning: %j', (text, message) => {
  const { content, problems } = parseContent(text);
  expect(content).not.toBeNull();
  expect(problems.map(describeProblem)).toEqual([expect.stringMatching(message)]);
});
