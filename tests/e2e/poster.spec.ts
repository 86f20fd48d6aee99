import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { tournaments } from '../support/tournaments';
import { expect, test } from './support/staff';
import { textOfPages } from './support/website';

const text = (length: number) =>
  'Wapiti Meadows Winter Carnival and Pond Hockey Challenge '.repeat(4).slice(0, length).trim();
const sponsorsOf = (count: number) =>
  Array.from({ length: count }, (_, at) => ({
    name: `${text(50)} Shop${at}`,
    logo: at % 2 ? undefined : 'navy.svg',
  }));

const { date, divisions, schedule } = parse(tournaments.eightDivisions);
const crowded = {
  date,
  divisions,
  title: text(120),
  subtitle: text(200),
  schedule: { ...schedule, start: undefined, days: [...schedule.days, schedule.days[0]] },
  venue: { name: text(100), location: text(150), mapLink: 'https://example.com/map' },
  registration: { deadline: '2027-02-01' },
  payment: { fee: text(100), due: text(100), link: 'https://pay.example.com/cup' },
  website: { url: 'https://example.com/cup' },
  look: { logo: 'navy.svg' },
};

test('a poster with everything at its limit is one page @slow', async ({ openDesk, tempDir }) => {
  test.skip(process.platform !== 'linux', 'Reads the PDF with pdftotext.');
  const dataDir = tempDir();
  const logo =
    '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="100"><circle cx="45" cy="50" r="40" fill="#001040"/></svg>';
  writeFileSync(join(dataDir, 'navy.svg'), logo);
  const staff = await openDesk({ dataDir, yaml: crowded, now: '2027-01-10T10:00' });

  for (const count of [12, 40]) {
    staff.editContent({ sponsors: sponsorsOf(count) });
    await expect.poll(async () => (await staff.snapshot()).content.sponsors).toHaveLength(count);
    const action = { type: 'save', item: 'poster', place: dataDir };
    const { value } = await staff.send({ type: 'website', action });
    const pages = textOfPages(value.path).map((page) => page.replace(/\s+/g, ' '));
    expect(pages).toHaveLength(1);
    for (const words of ['Monday 8:00 AM', 'Firefighters', 'example.com/cup', `Shop${count - 1}`]) {
      expect(pages[0]).toContain(words);
    }
  }
});
