import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { refundOwed } from '../../../../src/tournament/cancellation';
import { sampleContent, testDesk } from './support';

async function deskWith(freeBefore, payment = { terms: 'non-refundable' }) {
  const desk = testDesk();
  const cancellation = { ...sampleContent.cancellation, freeBefore };
  desk.content = { ...sampleContent, payment, cancellation };
  for (const name of ['Ash', 'Bay'])
    await desk.must('add-team', { name, division: 'tomcat', paid: true });
  const act = (type, name, fields) => desk.must(type, { team: desk.team(name).id, ...fields });
  return { desk, act, owed: (name) => refundOwed(desk.team(name)) };
}

test('the day of a cancellation and its refund stay with the team, and are exported', async () => {
  const { desk, act } = await deskWith('2026-12-15');
  desk.now.date = '2026-12-20';
  await act('cancel-team', 'Ash', { on: '2026-12-14' });
  await act('cancel-team', 'Bay');
  desk.content = sampleContent;
  desk.restart();
  expect(parse(await desk.exported('teams.csv'), { bom: true, columns: true })).toMatchObject([
    { Team: 'Ash', 'Canceled on': '2026-12-14', 'Refund owed': 'yes' },
    { Team: 'Bay', 'Canceled on': '2026-12-20', 'Refund owed': 'no' },
  ]);
});

test('a refund is no longer owed once it is paid back, or the team returns', async () => {
  const { desk, act, owed } = await deskWith('2026-12-15');
  for (const name of ['Ash', 'Bay']) await act('cancel-team', name);
  await act('edit-team', 'Ash', { paid: false });
  await act('reinstate', 'Bay');
  expect([owed('Ash'), owed('Bay'), desk.team('Bay').canceledOn]).toEqual(['', '', undefined]);
});

test.each([
  ['no terms', undefined, {}],
  ['the organizer’s own terms', undefined, { terms: 'Half is refunded.' }],
  ['last season’s free date', '2025-12-15', undefined],
])('with %s, staff decide about a refund', async (_, freeBefore, payment) => {
  const { desk, act, owed } = await deskWith(freeBefore, payment);
  expect((await act('cancel-team', 'Ash')).text).toBe('No ban.');
  expect(owed('Ash')).toBe('undecided');
  await act('edit-team', 'Ash', { isRefundable: true });
  expect([owed('Ash'), desk.snapshot().staff.undo]).toEqual(['yes', 'Mark Ash as owed a refund']);
});
