import { expect, test } from 'vitest';
import { createDemo } from '../../../../src/main/desk/demo';
import { openDeskWithoutWindows } from '../../../../src/main/desk/headless';
import { gameDay, latestResults } from '../../../../src/tournament/game-day';
import { nowAndNext } from '../../../../src/tournament/game-state';
import { rules } from '../../tournament/support';

test('the demo is a Saturday with results behind it and a game on every sheet', async () => {
  const { dataDir, now } = await createDemo();
  const { teams, divisions, draw, counts } = openDeskWithoutWindows(dataDir).snapshot(false);
  const day = gameDay({ teams, draw, divisions }, rules);

  expect(new Date(now.date).getUTCDay()).toBe(6);
  expect(counts).toMatchObject({
    divisions: [{ registered: 12 }, { registered: 4 }],
    totalWaitlist: 1,
  });
  expect(latestResults(day)).toHaveLength(15);
  expect(nowAndNext(day, now.time).map((sheet) => [sheet.now.round, sheet.next.round])).toEqual([
    [6, 7],
    [6, 7],
    [6, 7],
  ]);
});
