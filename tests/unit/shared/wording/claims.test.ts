import { expect, test } from 'vitest';
import { typedCounts } from '../../../../src/shared/registration-counts';
import { contactWords } from '../../../../src/shared/wording/contact';
import { countersWords } from '../../../../src/shared/wording/counters';
import { detailsWords } from '../../../../src/shared/wording/details';
import { invitesTeams } from '../../../../src/shared/wording/event-facts';
import { footerWords, venueText } from '../../../../src/shared/wording/footer';
import { invitationWords } from '../../../../src/shared/wording/invitation';
import { policyWords } from '../../../../src/shared/wording/policy';
import { shownSections } from '../../../../src/shared/wording/sections';
import { tournaments } from '../../../support/tournaments';
import { factsOf } from './support';

/** Every text of the invitation's sections, without ids and addresses. */
function allWords(facts) {
  const words = [detailsWords, invitationWords, contactWords, policyWords, footerWords].map(
    (wordsOf) => wordsOf(facts),
  );
  const texts = [];
  JSON.stringify([words, countersWords(facts, typedCounts(facts.content))], (key, value) => {
    if (typeof value === 'string' && !['division', 'kind'].includes(key)) texts.push(value);
    return value;
  });
  return texts.join('\n');
}

test.each(Object.keys(tournaments))('%s makes no claim of the default tournament', (name) => {
  expect(allWords(factsOf(tournaments[name]))).not.toMatch(
    /Tomcat|Tugboat|3v3|Three players|Two divisions|Colorado|refundable|\bban\b|Free cancel|December|peer-to|first-come|Limited spots|your pace|announced|undefined|null/i,
  );
});

test('with one division, nothing speaks of divisions', () => {
  expect(allWords(factsOf(tournaments.oneDivision))).not.toMatch(
    /division|Everyone|playoff|preliminary/i,
  );
  expect(allWords(factsOf(tournaments.threeCups))).not.toMatch(/division|Open/i);
});

test.each([
  ['fourDivisions', 'One day of 4v4', 'Four divisions', '3 games plus playoffs'],
  ['threeCups', 'Three days of 4v4', '4 to 24 teams', '4 games plus playoffs'],
  ['youthBlocks', 'Two days of 5v5', 'Four divisions', '4 games plus playoffs'],
  ['oneDivision', 'One day of 2v2', '4 to 7 teams', '3 games a team'],
])('the details of %s follow its settings', (name, days, teams, format) => {
  expect(detailsWords(factsOf(tournaments[name]))).toMatchObject({
    heading: `${days} pond hockey`,
    cards: { teams: { lead: teams }, format: { lead: format } },
  });
});

test('divisions that play differently are not said to play alike', () => {
  const facts = factsOf({
    divisions: [
      {
        name: 'Elk',
        maxTeams: 8,
        games: 5,
        day: 2,
        playoffTeams: 4,
        cups: ['Gold', 'Silver', 'Tin'],
      },
      { name: 'Fox', maxTeams: 3, playoffTeams: 0, day: 1 },
    ],
    schedule: {
      days: [
        { start: '8:00 AM', end: '8:00 PM' },
        { start: '8:00 AM', end: '8:00 PM' },
      ],
    },
  });
  const { lead, lines } = detailsWords(facts).cards.format;
  expect([lead, lines.at(-1).text]).toEqual(['3 to 5 games a team', 'Playoffs in some divisions']);
  expect(invitationWords(facts).divisions).toMatchObject([
    // Eight teams fill only two cups.
    { when: 'Plays on Sunday', cups: 'Playing for: Gold, Silver' },
    { when: 'Plays on Saturday', cups: '', games: '5 games' },
  ]);
});

test.each([
  [{}, 'Registration details to be announced', []],
  [{ phone: '555-0142' }, 'Register your team by phone', ['phone']],
  [{ signUpLink: 'https://example.com' }, 'Register your team online', ['signUp']],
  [
    { signUpLink: 'https://example.com', email: 'a@example.com' },
    'Register online, or else by e-mail',
    ['signUp', 'email'],
  ],
])('the contacts %j are the only ones named', (contact, heading, kinds) => {
  expect(contactWords(factsOf({ contact }))).toMatchObject({
    heading,
    ways: kinds.map((kind) => ({ kind })),
  });
});

test('after the deadline nothing invites teams, but the organizer can still be reached', () => {
  const contact = { signUpLink: 'https://example.com/form', email: 'a@example.com' };
  const facts = factsOf({ contact, registration: { deadline: '2027-01-27' } });
  const invites =
    /invited|Register|sign.up|Bring a team|Room for|so far|spots|first-come|\/form|subject=/i;
  expect(allWords(facts)).toContain('Register by January 27, 2027');
  const invitesOn = (today, { content } = facts) =>
    invitesTeams(content, facts.date, `2027-${today}`, facts.slots, {
      counts: typedCounts(content),
      isDrawn: false,
    });
  expect([invitesOn('01-27'), invitesOn('01-28')]).toEqual([true, false]);
  expect([invitesOn('02-12', factsOf({})), invitesOn('02-13', factsOf({}))]).toEqual([true, false]);

  const closed = { ...facts, isInviting: false };
  const labels = shownSections(closed, { today: '2027-01-28', isOver: false }).map(
    ({ label }) => label,
  );
  expect(`${allWords(closed)} ${labels.join(' ')}`).not.toMatch(invites);
  expect(contactWords(closed).ways).toMatchObject([{ uri: 'mailto:a@example.com' }]);
});

test.each([
  ['has room and no schedule', 3, false, undefined, true],
  ['is full', 4, false, undefined, false],
  ['is full before its deadline', 4, true, '2027-02-12', false],
  ['has its schedule', 3, true, undefined, false],
  ['has its schedule, and room until the deadline', 3, true, '2027-02-12', true],
])(
  'whom an event invites on the day before play if it %s',
  (_, registered, isDrawn, deadline, isInviting) => {
    const divisions = [{ name: 'Open', maxTeams: 4, registered }];
    const { content, date, slots } = factsOf({
      divisions,
      ...(deadline && { registration: { deadline } }),
    });
    const invitesOn = (today) =>
      invitesTeams(content, date, today, slots, { counts: typedCounts(content), isDrawn });
    expect([invitesOn('2027-02-11'), invitesOn('2027-02-12')]).toEqual([true, isInviting]);
  },
);

test.each([
  [[], 'hero details schedule contact policy'],
  [['details', 'schedule', 'register'], 'hero contact policy'],
  [['register', 'counters', 'policy'], 'hero details schedule'],
])('hiding %j leaves: %s', (hide, ids) => {
  const sections = shownSections(factsOf({ hide, payment: { fee: '$250' } }), {
    today: '2027-01-01',
    isOver: false,
  });
  expect(sections.map(({ id }) => id).join(' ')).toBe(ids);
});

test.each([
  [0, 0, 'Room for 12 more'],
  [12, 0, 'Full'],
  [12, 2, 'Full, 2 waiting'],
  [11, 9, 'Waitlist only, 9 waiting'],
  [11, 1, 'Waitlist only, 1 waiting'],
  [9, 1, 'Room for 2 more, 1 waiting'],
])('%i of 12 with %i waiting reads "%s"', (aDivisionRegistered, aDivisionWaitlist, room) => {
  const facts = factsOf({ registration: { aDivisionRegistered, aDivisionWaitlist } });
  expect(countersWords(facts, typedCounts(facts.content)).counters[0].room).toBe(room);
});

test.each([
  [1, 2, 'to be announced', ['to be announced', 'within 1 month', 'within 2 weeks']],
  [0, 2, 'none', ['within 2 weeks']],
  [1, 6, 'none', ['within 6 weeks']],
  [2, 0, 'none', ['within 2 months']],
  [0, 0, '2026-12-15', ['before December 15, 2026']],
  [0, 0, undefined, []],
])('bans at %i months and %i weeks, free before %s: %j', (months, weeks, freeBefore, limits) => {
  const cancellation = { oneYearWithinMonths: months, twoYearsWithinWeeks: weeks, freeBefore };
  const { heading, steps } = policyWords(factsOf({ cancellation }));
  expect(steps.map(({ when }) => when)).toEqual(
    limits.map((limit) => expect.stringContaining(limit)),
  );
  expect(heading.includes('cancellation')).toBe(limits.length > 0);
});

test('the organizer’s terms take the place of the built-in ones', () => {
  const payment = { fee: '$250', due: 'none', app: 'none', terms: 'Pay at the gate.' };
  expect(policyWords(factsOf({ payment, cancellation: { terms: 'Call us.' } }))).toMatchObject({
    headline: { lead: 'Cost:', fact: '$250' },
    terms: [],
    paymentTerms: 'Pay at the gate.',
    cancellationTerms: 'Call us.',
  });
});

test('a place that was not typed is not named', () => {
  expect(footerWords(factsOf({})).whenAndWhere).toBe('Saturday, February 13, 2027');
  expect(venueText(factsOf({ venue: { name: 'Mill Pond' } }).content)).toBe('Mill Pond');
});
