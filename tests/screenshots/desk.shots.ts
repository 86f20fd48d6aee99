import { join } from 'node:path';
import { projectRoot } from '../e2e/support/content';
import { sampleLogin, staffAt, test } from '../e2e/support/staff';

test('entering a score, and losing a sheet', async ({ launch }) => {
  const size = { width: 800, height: 450 };
  const staff = await staffAt(await launch({ size, args: ['--demo', '--route', '/admin'] }));
  const shoot = async (name: string) => {
    // Until the receipt for the last save has lost its glow.
    await staff.page.waitForTimeout(2500);
    await staff.page.screenshot({ path: join(projectRoot, 'docs/images', `${name}.png`) });
  };

  await staff.send({ type: 'log-in', ...sampleLogin });
  await staff.tap('Schedule Management');
  await shoot('desk-games');

  const game = (await staff.day()).games.find(({ status }) => status === 'ready');
  await staff.tap(staff.card(game));
  await staff.tapGoals(game.home.name, 7);
  await staff.tapGoals(game.away.name, 4);
  await shoot('desk-score');

  await staff.tap('Back', 'Delay & ice', 'Close sheet 3');
  await staff.answer('No, play it next');
  await shoot('desk-question');
  await staff.answer('Close it, then finish sooner');
  await shoot('desk-finish-by');
});
