import { leftoversIn, renamedSample, wordsIn } from '../support/leftovers';
import { playedFolder, tournaments } from '../support/tournaments';
import { expect, test } from './support/kiosk';
import { untilWhole } from './support/landing';

const cases = [
  ['renamed divisions, before the draw', renamedSample, '2027-01-01T10:00', false, []],
  ['renamed divisions, during the playoffs', renamedSample, '2027-02-06T11:10', true, []],
  ['one division, before the draw', tournaments.threeCups, '2027-01-01T10:00', false, ['division']],
  ['one division, after the finals', tournaments.threeCups, '2027-01-31T20:00', true, ['division']],
] as const;

test('the lobby of another tournament has nothing of the default one @slow', async ({
  launch,
  tempDir,
}) => {
  for (const [name, yaml, now, isDrawn, alsoWrong] of cases) {
    const kiosk = await launch(playedFolder(tempDir(), yaml, now, { isDrawn }));
    const { page } = kiosk;
    await untilWhole(page);
    if (isDrawn) {
      await page.mouse.click(640, 4);
      await page.getByRole('button', { name: 'My team' }).click();
      await page.getByRole('dialog').getByRole('button', { name: 'Arctic Owls' }).click();
    }
    // With the window's title, and what a screen reader is told.
    const text = await page.evaluate(() => {
      const labels = [...document.querySelectorAll('[aria-label]')].map((at) => at.ariaLabel);
      return [document.title, document.body.textContent, ...labels].join('\n');
    });
    expect(text, name).toContain('Birch Lake');
    const wrong = [...leftoversIn(text), ...alsoWrong.flatMap((word) => wordsIn(text, [word]))];
    expect.soft(wrong, name).toEqual([]);
    await kiosk.close();
  }
});
