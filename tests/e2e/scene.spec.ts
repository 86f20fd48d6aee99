import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodeSave } from '../../src/formats/season-log/log-lines';
import { seededRandom } from '../../src/tournament/random';
import { playedSeason, tournaments } from '../support/tournaments';
import { hiddenLines } from './support/contrast';
import { expect, test } from './support/kiosk';
import { frames, stillLoop, untilWhole } from './support/landing';

const NOW = '2027-01-30T11:10';
const CONTENTS = Number(process.env.SCENE_CONTENTS ?? 6);
const WORDS = 'of the Pond Hockey WINTER Wapiti Meadows Twenty-Fifth Championships Łódź gypsy 2027';

const svg = (width: number, height: number, fill: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}"><ellipse cx="50%" cy="50%" rx="49%" ry="49%" fill="${fill}"/></svg>`;
const images = {
  'wide.svg': svg(600, 100, '#001040'),
  'tall.svg': svg(100, 200, '#fff'),
  'snow.svg': svg(400, 300, '#fff').replace(
    '<ellipse',
    '<path d="M0 0h400v300H0z" fill="#fff"/>$&',
  ),
};

/** The first two have every text at its limit. Every other one has the strip. */
function randomContent(seed: number) {
  const random = seededRandom(seed);
  const isLongest = seed < 2;
  const oneOf = (...choices) => choices[Math.floor(random() * choices.length)];
  const maybe = (...choices) => (isLongest ? choices[0] : oneOf(undefined, ...choices));
  const text = (limit: number) => {
    const words = Array.from({ length: limit }, () => oneOf(...WORDS.split(' ')));
    return `${seed} ${words.join(' ')}`
      .slice(0, isLongest ? limit : 3 + random() * (limit - 3))
      .trim();
  };
  return {
    desk: seed % 2 === 0 ? 'on' : 'off',
    title: text(120),
    subtitle: text(200),
    footer: maybe(text(300)),
    venue: { name: text(100) },
    contact: {
      email: maybe('registration.committee@wapiti-meadows.example.com'),
      phone: maybe('(970) 555-0142'),
    },
    website: { url: maybe('https://example.com/cup') },
    slides: [{ title: text(80), text: text(160) }],
    playersASide: 2 + (seed % 5),
    look: {
      scenery: seed < 2 || seed % 4 > 1 ? 'mountains' : 'lake',
      logo: maybe('tall.svg', 'wide.svg'),
      heroPhoto: seed % 3 === 2 ? 'snow.svg' : undefined,
      accent: maybe('#000080', '#c00000', '#00ff00'),
    },
  };
}

test('with any content, words over the pond take one screenful and no letter is hidden @slow', async ({
  launch,
  tempDir,
}) => {
  const dataDir = tempDir();
  for (const [name, text] of Object.entries(images)) writeFileSync(join(dataDir, name), text);
  // Four sheets and the longest announcement make the tallest strip.
  const { season } = playedSeason(tournaments.threeCups, NOW);
  const announced = {
    ...season,
    announcement: 'Free soup at the warming hut. '.repeat(5).slice(0, 140),
  };
  writeFileSync(
    join(dataDir, 'season.log'),
    encodeSave({ number: 1, at: NOW, undo: null, season: announced }),
  );
  const { page, editContent } = await launch({
    dataDir,
    yaml: tournaments.threeCups,
    args: ['--now', NOW],
    size: { width: 1280, height: 720 },
  });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await untilWhole(page);

  for (let seed = 0; seed < CONTENTS; seed += 1) {
    const content = randomContent(seed);
    editContent({ ...content, loop: stillLoop });
    await expect(page.locator('#slides h2')).toHaveText(content.slides[0].title);
    await expect(page.locator('.scene-logo')).toHaveCount(content.look.logo ? 1 : 0);

    for (const [width, height] of [
      [960, 540],
      [540, 960],
    ]) {
      await page.setViewportSize({ width, height });
      for (const section of ['hero', 'slides', 'footer']) {
        const where = `${section} of content ${seed} at ${width}x${height}`;
        await page.evaluate((id) => window.loop.jumpTo(id), section);
        await frames(page);
        await expect(page.locator('[data-strip]')).toHaveCount(content.desk === 'on' ? 1 : 0);
        const box = await page.locator(`#${section} [data-scene]`).boundingBox();
        expect
          .soft(box, where)
          .toMatchObject({ y: expect.closeTo(0, -0.5), height: expect.closeTo(height, -0.5) });
        expect.soft(await hiddenLines(page), where).toEqual([]);
      }
    }
  }
});
