import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { parse } from 'yaml';
import { sampleYaml } from './support/content';
import { expect, test } from './support/kiosk';
import { frames, stillLoop, untilAt, untilWhole } from './support/landing';

const sample = parse(sampleYaml);

async function expectTexts(region, texts: (string | RegExp)[]) {
  for (const text of texts) await expect(region).toContainText(text);
}

test('out of the box the page holds every fact, and the content file sets them', async ({
  launch,
}) => {
  const { page, editContent } = await launch({
    args: ['--now', '2026-12-01T12:00'],
    size: { width: 1280, height: 720 },
    env: { TZ: 'Asia/Tokyo' },
  });
  await untilWhole(page);

  await test.step('the sections, in order', async () => {
    const ids = await page.locator('section, footer').evaluateAll((all) => all.map(({ id }) => id));
    expect(ids).toEqual(['hero', 'details', 'schedule', 'contact', 'towns', 'policy', 'footer']);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(sample.title);
    await expect(page.locator('#hero')).toContainText(sample.subtitle);
    await expect(page.locator('footer')).toContainText('Sample content');
  });

  await test.step('four cards and the invitation', async () => {
    const cards = page.locator('#details article');
    await expect(cards.locator('h3')).toHaveText([
      'When',
      'Where',
      'Teams',
      'Format',
      'Tomcat',
      'Tugboat',
    ]);
    await expectTexts(cards.nth(0), ['Saturday, February 13, 2027', '8:00 AM to 4:20 PM']);
    await expectTexts(cards.nth(1), ['Lantern Pond', 'Colorado', '3 ice sheets']);
    await expectTexts(cards.nth(2), ['Tomcat: 4 to 12 teams', 'Tugboat: 4 teams']);
    await expectTexts(cards.nth(3), ['3 games plus playoffs', '30-minute games']);
    await expectTexts(cards.nth(4), [
      'Competitive',
      'First-come, first-served waitlist',
      '18 preliminary games, 4 quarterfinals, 2 semifinals, 1 final',
    ]);
    await expectTexts(cards.nth(5), [
      'Recreational',
      'Limited spots',
      '6 preliminary games, 2 semifinals, 1 final',
    ]);
  });

  await test.step('the schedule', async () => {
    const schedule = page.locator('#schedule');
    await expect(schedule.locator('h2').first()).toHaveText('Early Rounds - Preliminary Games');
    await expect(schedule.locator('h2').last()).toHaveText('Afternoon - Playoff Rounds');
    await expect(schedule.locator('[data-round]')).toHaveCount(12);
    await expect(schedule.locator('[data-game]')).toHaveCount(34);
    await expect(schedule.locator('thead').first().locator('th')).toHaveText([
      'Sheet 1',
      'Sheet 2',
      'Sheet 3',
    ]);
    await expect(schedule.locator('[data-round="1"] > *')).toHaveText([
      '8:00 – 8:30 AM',
      'Tomcat 1 vs 2',
      'Tomcat 5 vs 6',
      'Tomcat 7 vs 8',
    ]);
    await expectTexts(schedule.locator('[data-round="9"]'), ['Tomcat quarterfinal Seed 1 vs 8']);
    await expectTexts(schedule.locator('[data-round="12"]'), [
      '3:50 – 4:20 PM',
      'Tomcat final',
      'Tugboat final',
    ]);
    await expect(schedule.getByText('10-minute breaks')).toHaveCount(3);
    await expect(schedule.getByText('Ice resurfacing, 20 minutes')).toContainText([
      '10:30',
      '1:20',
      '3:30',
    ]);
  });

  await test.step('contact and counters', async () => {
    await expectTexts(page.locator('#contact'), [sample.contact.email, sample.contact.phone]);
    await expect(page.locator('[data-counter]')).toContainText([
      'Tomcat 0 of 12',
      'Total waitlist 0',
      'Tugboat 0 of 4',
    ]);
  });

  await test.step('six towns, nearest first', async () => {
    const towns = page.locator('[data-town]');
    await expect(towns).toContainText([0, 5, 15, 20, 25, 30].map((miles) => ` ${miles} miles`));
    for (const town of sample.towns) {
      await expectTexts(towns.filter({ hasText: town.name }), Object.values<string>(town).flat());
    }
    await expect(page.locator('#towns')).toContainText('All within 30 miles of the rink');
  });

  await test.step('the policy', () =>
    expectTexts(page.locator('#policy'), [
      'Full payment is due December 1',
      'non-refundable',
      'Cost: to be announced',
      'peer-to-peer payment app',
      'Free cancellation before a date to be announced',
      'Ban for the following year if you cancel within 1 month',
      '2-year ban if you cancel within 2 weeks',
    ]));

  await test.step('VIEW SCHEDULE scrolls smoothly to the schedule', async () => {
    await page.keyboard.press('x');
    await page.evaluate(() => scrollTo(0, 0));
    await frames(page);
    const tops = await page.evaluateHandle(() => {
      const seen = [];
      addEventListener('scroll', () => seen.push(scrollY));
      return seen;
    });
    await page.getByRole('button', { name: 'VIEW SCHEDULE' }).click();
    await untilAt(page, 'schedule');
    const seen = await tops.jsonValue();
    expect(seen.length).toBeGreaterThan(1);
    expect(seen).toEqual(seen.toSorted((a, b) => a - b));
  });

  const title = '<b>Kålé</b> Cup; 50% ice & snow, #1?';
  const [link, mapLink] = ['https://pay.example.com/cup?team=a&b=c', 'https://example.com/map'];

  await test.step('other facts, whose markup stays text', async () => {
    editContent({
      title,
      date: '2028-02-19',
      venue: { mapLink },
      schedule: { start: '9:00 AM', gameMinutes: 20 },
      registration: { aDivisionRegistered: 12, aDivisionWaitlist: 2, bDivisionRegistered: 3 },
      payment: { fee: '$250.00', link },
      loop: stillLoop,
    });
    await expect(page.locator('h1')).toHaveText(title);
    await expectTexts(page.locator('#details'), [
      'Saturday, February 19, 2028',
      '9:00 AM to 3:20 PM',
    ]);
    await expect(page.locator('[data-counter]')).toContainText([
      /12 of 12.*Full, 2 waiting/,
      'waitlist 2',
      /3 of 4.*Room for 1 more/,
    ]);
    await expect(page.locator('#policy')).toContainText('Cost: $250.00');
  });

  await test.step('each QR code can be read from a screenshot of the smallest screen', async () => {
    const scan = async (name: string) => {
      const code = page.locator('svg', { hasText: `QR code: ${name}` });
      const { data, width, height } = PNG.sync.read(await code.screenshot());
      return jsQR(new Uint8ClampedArray(data), width, height)?.data;
    };
    const mail = new URL(await scan('E-mail'));
    expect(`${mail.protocol}${mail.pathname}`).toBe('mailto:register@example.com');
    expect(mail.searchParams.get('subject')).toBe(`Team registration: ${title}`);
    expect(await scan('Phone')).toBe('tel:9705550142');
    expect(await scan('Payment')).toBe(link);
    expect(await scan('Open the map')).toBe(mapLink);
    expect((await scan('Add it')).split('\r\n')).toEqual(
      expect.arrayContaining([
        'SUMMARY:<b>Kålé</b> Cup\\; 50% ice & snow\\, #1?',
        'DTSTART:20280219T160000Z',
        'DTEND:20280219T222000Z',
      ]),
    );
  });

  await test.step('a title alone invents nothing, and what is hidden or closed goes', async () => {
    editContent(
      'title: Winter Cup\nhide: [schedule, counters]\nregistration:\n  deadline: 2026-11-30\n',
    );
    await expect(page.locator('#contact')).toHaveText(/^Registration\s*Registration is closed$/);
    await expect(page.locator('#root')).not.toContainText(
      /example\.com|Alder|Colorado|undefined|schedule|invited/i,
    );
  });
});
