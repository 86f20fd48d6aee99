import { expect, test } from './support/kiosk';
import { untilWhole } from './support/landing';

// The machine is far from the rink, and already in another day.
const env = { TZ: 'Pacific/Auckland' };
const yaml = { date: '2027-02-13' };
const marks = (page) => page.locator('[data-round] th', { hasText: /Now|Next/ });

test('--now rehearses the day: the round being played and the next are marked', async ({
  launch,
}) => {
  const { page } = await launch({ env, yaml, args: ['--now', '2027-02-13T10:05'] });
  await expect(marks(page)).toContainText(['Round 4 Now', 'Round 5 Next']);
  await expect(page.getByRole('timer')).toHaveText('Game on: round 4 is on the ice');
});

test('the hero follows the rink’s clock from the countdown to the day after @slow', async ({
  launch,
}) => {
  const { page, editContent } = await launch({ env, yaml });
  await untilWhole(page);
  const timer = page.getByRole('timer');
  const setClock = (time: string) => page.clock.setFixedTime(`${time}-07:00`);

  await setClock('1970-01-01T00:00');
  await expect(timer).toHaveCount(0);
  await setClock('2027-02-11T06:58');
  await expect(timer).toHaveText('2 days 1 hour 2 minutes');
  await expect(marks(page)).toHaveCount(0);
  await setClock('2027-02-13T07:59');
  await expect(timer).toHaveText('0 days 0 hours 1 minute');
  await setClock('2027-02-13T10:35');
  await expect(timer).toHaveText('Game on: round 5 starts at 10:50 AM');
  await expect(marks(page)).toContainText(['Round 5 Next']);
  for (const later of ['2027-02-13T16:20', '2027-02-14T10:05']) {
    await setClock(later);
    await expect(timer).toHaveText('That’s a wrap. Thanks for playing!');
    await expect(marks(page)).toHaveCount(0);
    await expect(page.locator('body')).not.toContainText(/invited|Register|calendar|on the ice/);
  }

  editContent({ date: undefined });
  await expect(page.locator('#hero')).toContainText('Saturday, February 12, 2028');
  await expect(page.locator('#contact')).toContainText('Register');
});
