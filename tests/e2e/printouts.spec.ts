import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { playedFolder, tournaments } from '../support/tournaments';
import { expect, staffAt, test, tomcats, tugboats } from './support/staff';

const longest = (name: string) => `${name} Łódź Volunteer Firemen & Women Again`;

/** Each page's text, in the order it was laid down and without its spaces. */
function pagesOf(file: string) {
  const text = execFileSync('pdftotext', ['-raw', file, '-'], { encoding: 'utf8' });
  return text.split('\f').slice(0, -1).map(squeezed);
}

const squeezed = (text: string) => text.replace(/\s/g, '');

for (const [names, nameOf, schedulePages] of [
  ['short names @slow', (name: string) => name, 1],
  ['40-character names @slow', longest, 2],
] as const) {
  test(`the three PDFs hold a full day with ${names}`, async ({ openDesk }) => {
    test.skip(process.platform !== 'linux', 'Reads the PDFs with pdftotext.');
    const staff = await openDesk();
    const print = async (document: string) => {
      const { file } = await staff.act({ type: 'save-pdf', document });
      return pagesOf(file);
    };
    await staff.addTeams(tugboats.map(nameOf), 'tugboat', { phone: '555-0100' });
    await staff.publish(tomcats.map(nameOf));

    const cards = await print('score-cards');
    expect(cards.map((page) => page.match(/Signed/g).length)).toEqual([6, 6, 6, 6, 6, 4]);

    await staff.play('preliminary', ({ round, sheet }) => ({ home: round + sheet, away: 5 }));
    await staff.play('quarterfinal', () => ({ home: 2, away: 2, shootoutWinner: 'away' }));
    await staff.play('semifinal');
    await staff.play('final');
    const [schedule, standings] = [await print('schedule'), await print('standings')];
    expect(schedule).toHaveLength(schedulePages);
    expect(standings).toEqual([
      expect.stringMatching(/^Tomcatstandings.*Champions:/),
      expect.stringMatching(/^Tugboatstandings.*Champions:/),
    ]);
    expect(schedule.at(-1)).toContain('3:50PMto4:20PM');
    for (const text of [cards, schedule, standings].map((pages) => pages.join(''))) {
      for (const team of [...tomcats, ...tugboats]) expect(text).toContain(squeezed(nameOf(team)));
      expect(text).not.toContain('555-0100');
    }
  });
}

test('a printout has the logos, and a code for the web site that scans @slow', async ({
  openDesk,
}) => {
  test.skip(process.platform !== 'linux', 'Reads the PDF with pdftoppm.');
  const url = 'https://example.com/cup';
  const staff = await openDesk();
  const colors = { 'rink.svg': [255, 0, 0], 'shop.svg': [0, 0, 255] };
  for (const [name, color] of Object.entries(colors)) {
    const square = `<path d="M0 0h9v9H0z" fill="rgb(${color.join()})"/>`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">${square}</svg>`;
    writeFileSync(join(staff.dataDir, name), svg);
  }
  const sponsors = [{ name: 'Bait Shop', logo: 'shop.svg' }];
  staff.editContent({ look: { logo: 'rink.svg' }, sponsors, website: { url } });
  await expect.poll(async () => (await staff.snapshot()).content.sponsors).toHaveLength(1);
  await staff.publish();

  const { file } = await staff.act({ type: 'save-pdf', document: 'schedule' });
  expect(pagesOf(file)).toEqual([expect.stringContaining('BaitShop')]);
  const { data, width, height } = PNG.sync.read(execFileSync('pdftoppm', ['-png', file]));
  expect(jsQR(new Uint8ClampedArray(data), width, height)?.data).toBe(url);
  for (const color of Object.values(colors)) {
    let pixels = 0;
    for (let at = 0; at < data.length; at += 4) {
      if (color.every((level, part) => Math.abs(data[at + part] - level) < 20)) pixels += 1;
    }
    expect(pixels).toBeGreaterThan(1000);
  }
});

test('a handout is one page a team, with six games, a long title and 40 sponsors @slow', async ({
  launch,
  tempDir,
}) => {
  test.skip(process.platform !== 'linux', 'Reads the PDF with pdftotext.');
  const sponsors = Array.from({ length: 40 }, (_, at) => `  - name: ${longest(`${at}`)}\n`);
  const yaml = tournaments.threeCups
    .replace('Birch Lake Weekend', 'The Great Northern Lakes Outdoor Pond Hockey Championships')
    .replace('games: 4', 'games: 6, bronzeGame: on')
    .replace('sheets: 4', 'sheets: 8')
    .concat('website:\n  url: https://example.com/cup\nsponsors:\n', ...sponsors);
  const { dataDir, args } = playedFolder(tempDir(), yaml, '2027-01-31T20:00');
  const staff = await staffAt(await launch({ dataDir, args: [...args, '--route', '/admin'] }));
  await staff.skipLogin();
  const action = { type: 'save', item: 'handouts', place: dataDir };
  const pages = pagesOf((await staff.send({ type: 'website', action })).value.path);

  const names = (await staff.teams()).map(({ name }) => name).sort();
  expect(pages).toHaveLength(24);
  for (const [at, page] of pages.entries()) {
    expect(page).toMatch(new RegExp(`^${squeezed(names[at])}As`));
    expect(page).toContain('Rankedbypoints');
    expect(page).toContain(squeezed(longest('39')));
  }
});
