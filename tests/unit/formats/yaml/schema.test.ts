import { expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';
import { typedCounts } from '../../../../src/shared/registration-counts';
import { fitOfContent } from '../../../../src/formats/yaml/reader/fit';
import { hasPolicy } from '../../../../src/shared/wording/policy';
import firstRelease from '../../../fixtures/content/version-1.yaml?raw';
import { contentOf, fileWith, messagesOf, sample, valueOf } from '../../main/settings/support';

const towns = (count) => `title: Cup\ntowns:\n${'- name: A\n  distance: 1 mile\n'.repeat(count)}`;

test('a title alone gives the same numbers as the sample, and none of its invented facts', () => {
  const short = contentOf('title: Cup');
  const { registration, schedule, loop, rules } = contentOf(sample);
  expect(short).toMatchObject({ registration, schedule, loop, rules });
  expect(short).toMatchObject({
    schedule: { start: 480, sheets: 3, gameMinutes: 30, breakMinutes: 10, resurfacingMinutes: 20 },
    divisions: [
      { id: 'tomcat', minTeams: 4, maxTeams: 12 },
      { id: 'tugboat', minTeams: 4, maxTeams: 4 },
    ],
    towns: [],
    desk: false,
  });
  expect(short.contact).toEqual({});
  expect(JSON.stringify(short)).not.toMatch(/Timberline|Lantern|Alder|Colorado|example|555/);
});

test('a title alone states no terms, bans nobody, and goes by the PC’s time zone', () => {
  vi.stubEnv('TZ', 'Europe/Oslo');
  onTestFinished(() => void vi.unstubAllEnvs());
  const short = contentOf('title: Cup');
  expect([short.payment, short.cancellation, short.timeZone]).toEqual([
    {},
    { oneYearWithinMonths: 0, twoYearsWithinWeeks: 0 },
    'Europe/Oslo',
  ]);
  expect([short, contentOf(sample)].map(hasPolicy)).toEqual([false, true]);
  vi.stubEnv('TZ', 'Nowhere/Pond');
  expect(contentOf('title: Cup').timeZone).toBe('UTC');
});

test('every key of the first release is read', () => {
  const asYaml = parse(firstRelease);
  const format = { games: 3, scores: true, bronzeGame: false, cups: [] };
  const counts = asYaml.registration;
  expect(contentOf(firstRelease)).toEqual({
    ...asYaml,
    playersASide: 3,
    hide: [],
    keptFromSample: [],
    registration: { totalWaitlist: counts.totalWaitlist },
    look: { ...asYaml.look, scenery: 'mountains' },
    divisions: [
      {
        id: 'tomcat',
        name: 'Tomcat',
        ...asYaml.divisions.tomcat,
        ...format,
        registered: counts.aDivisionRegistered,
        waitlisted: counts.aDivisionWaitlist,
      },
      {
        id: 'tugboat',
        name: 'Tugboat',
        ...asYaml.divisions.tugboat,
        ...format,
        registered: counts.bDivisionRegistered,
        waitlisted: counts.bDivisionWaitlist,
      },
    ],
    rules: { ...asYaml.rules, ranking: [] },
    contact: { email: 'cup@example.org', phone: '+19705550100' },
    schedule: { ...asYaml.schedule, start: 9 * 60 + 15, days: [], sheetNames: [] },
    slides: [],
    sponsors: [],
    website: {},
    displays: { lobby: '2', staff: 'HDMI-1' },
    openingHours: { open: 18 * 60, close: 2 * 60 },
    desk: true,
  });
});

test.each([
  ['the # and its space', '# '],
  ['only the #', '#'],
])("the sample's other settings work once %s is removed", (_name, removed) => {
  const text = sample.replace(/# +(?:- )?[a-z]\w*:/g, (start) => start.slice(removed.length));
  expect(contentOf(text)).toEqual({
    ...contentOf(sample),
    date: '2027-02-13',
    hide: ['towns'],
    venue: { ...contentOf(sample).venue, mapLink: 'https://example.com/map' },
    divisions: [
      contentOf(sample).divisions[0],
      {
        ...contentOf(sample).divisions[1],
        registered: 0,
        waitlisted: 0,
        playoffTeams: 2,
        cups: ['Gold Cup', 'Silver Cup'],
      },
    ],
    registration: { deadline: '2027-01-15' },
    rules: {
      ...contentOf(sample).rules,
      goalCap: 10,
      ranking: ['points', 'head to head', 'goal difference', 'goals for'],
    },
    contact: { ...contentOf(sample).contact, signUpLink: 'https://example.com/sign-up' },
    schedule: {
      ...contentOf(sample).schedule,
      days: [{ start: 480, end: 990 }],
      sheetNames: ['Bakery Rink', 'North', 'South'],
    },
    slides: [{ title: 'House rules', text: 'Helmets on the ice, please.', show: 'always' }],
    sponsors: [{ name: 'Alder Gulch Bakery', logo: 'bakery.png' }],
    payment: {
      ...contentOf(sample).payment,
      fee: '$250 per team',
      link: 'https://example.com/pay',
    },
    cancellation: {
      ...contentOf(sample).cancellation,
      terms: 'If the ice is unsafe, fees carry over.',
    },
    loop: { ...contentOf(sample).loop, loginSeconds: 3600 },
    look: { logo: 'logo.png', heroPhoto: 'pond.jpg', accent: '#ffc857', scenery: 'lake' },
    displays: { lobby: '1', staff: '2' },
    openingHours: { open: 360, close: 1380 },
  });
});

test("the rink's own pages are read", () => {
  const text = `title: Cup
schedule:
  sheetNames:
    - Bank: East
slides:
  - title: Rules
    text: |
      Helmets on.
      No slap shots.
    show: before
sponsors:
  - name: Bank
    link: bank.example
`;
  expect(contentOf(text)).toMatchObject({
    schedule: { sheetNames: ['Bank: East'] },
    slides: [{ title: 'Rules', text: 'Helmets on.\nNo slap shots.', show: 'before the day' }],
    sponsors: [{ name: 'Bank', link: 'https://bank.example' }],
  });
});

test('the total waitlist is the sum of the two unless it is given', () => {
  const text = 'title: Cup\nregistration:\n  aDivisionWaitlist: 2\n  bDivisionWaitlist: 1\n';
  expect(typedCounts(contentOf(text)).totalWaitlist).toBe(3);
});

test('the loop can run very fast, and a bound that is left out gives way', () => {
  const { loop } = contentOf('title: Cup\nloop:\n  maxSeconds: 0.01\n  glideSeconds: 0');
  expect(loop).toMatchObject({ minSeconds: 0.01, maxSeconds: 0.01, glideSeconds: 0 });
});

test('limits leave room for real use', () => {
  const email = `${'registration.'.repeat(4)}desk@${'colorado-pond-hockey.'.repeat(3)}org`;
  expect(valueOf('contact.email', email)).toBe(email);
  expect(contentOf(`title: ${'W'.repeat(120)}`).title).toHaveLength(120);
  expect(contentOf(towns(12)).towns).toHaveLength(12);
});

test('a day may end at midnight, and no later', () => {
  expect(valueOf('schedule.start', '3:40 PM')).toBe(940);
  expect(messagesOf(fileWith('schedule.start', '3:41 PM'))).toEqual([
    expect.stringMatching(/^Line 3: The day would run past midnight. It would fit with 4 sheets/),
  ]);
});

test('a stored file stays good though rematches now take its day past midnight', () => {
  const text =
    'title: Cup\nschedule: { start: 8 PM }\ndivisions: [{ name: A, maxTeams: 4, games: 6 }]';
  expect(fitOfContent(contentOf(text)).overrun.cause).toContain('past midnight');
});

test.each([
  ['subtitle: Ice', /^Line 1: title is missing/],
  [`title: ${'W'.repeat(121)}`, /^Line 1: title is 121 characters long, and the most is 120/],
  [towns(13), /^Line 2: towns has 13 entries.*12/],
  ['title: Cup\ntowns:\n  - name: A', /^Line 3: towns.distance is missing/],
  ['title: Cup\ndivisions:\n  tomcat:\n    maxTeams: 25', /^Line 4: .*from 3 to 24/],
  ['title: Cup\ndivisions:\n  tugboat:\n    maxTeams: 2', /^Line 4: .*from 3 to 24/],
  ['title: Cup\ndivisions:\n  tomcat: { minTeams: 8, maxTeams: 6 }', /minTeams above its maxTeams/],
  ['title: Cup\nloop:\n  minSeconds: 9\n  maxSeconds: 3', /minSeconds above its maxSeconds/],
  [fileWith('rules.tie', '3'), /tie above its win/],
  [fileWith('openingHours.open', '6am'), /^Line 2: openingHours.close is missing/],
  ['title: Cup\nopeningHours:\n  open: 6am\n  close: 6:00', /opens and closes at the same time/],
  ['title: Cup\nopeningHours:\n  open: 6:00\n  close: 11:00', /^Line 4: .*Add AM or PM/],
  ['title: Cup\nopeningHours:\n  open: 6:00\n  close: 8:00', /Add AM or PM/],
  ['title: Cup\nopeningHours:\n  open: 6:00\n  close: 12:00', /Add AM or PM/],
])('refuses %j', (text, message) => {
  expect(messagesOf(text)).toEqual([expect.stringMatching(message)]);
});
