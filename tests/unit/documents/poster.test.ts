import { expect, test } from 'vitest';
import { printableAddress } from '../../../src/documents/print/paper';
import { pictureOf } from '../../../src/documents/print/picture';
import { poster } from '../../../src/documents/print/poster';
import { publicSiteData } from '../../../src/documents/public-site-data';
import { deskSnapshot } from '../../../src/main/desk/snapshot';
import { sampleWarnings } from '../../../src/main/publish/sample-warnings';
import { instantAt } from '../../../src/tournament/calendar';
import { playedSeason, tournaments } from '../../support/tournaments';
import { sampleContent } from '../main/desk/support';

const assets = {
  css: '',
  images: { logo: { src: 'logo.webp', width: 90, height: 30, ink: 'dark' } },
};
const extras =
  'registration: { deadline: 2027-01-20 }\nwebsite: { url: "https://example.com/cup" }\nsponsors: [{ name: Corner Bakery }]\n';

function propsAt(now: string, { isDrawn = false, yaml = tournaments.threeCups + extras } = {}) {
  const { season, content, now: clock } = playedSeason(yaml, now, { isDrawn });
  const desk = deskSnapshot({ season }, content, [], false);
  return { data: publicSiteData(content, desk, instantAt(clock, content.timeZone), 'key'), assets };
}

const textOf = (page: string) =>
  page.replace(/<style.*?<\/style>|<wbr\/>/gs, '').replace(/<[^>]+>/g, ' ');

test('the poster and the picture name the days, the rink, the town and the whole address', () => {
  const props = propsAt('2027-01-10T12:00');
  for (const page of [poster(props), pictureOf(props, 'square')]) {
    expect(textOf(page)).toContain('Friday to Sunday, January 29–31, 2027');
    expect(textOf(page)).toContain('Town Beach, Birch Lake, Minnesota');
    expect(textOf(page)).toContain('example.com/cup');
    expect(page).toMatch(/<img src="logo.webp"[^>]* data-plate/);
  }
  expect(textOf(poster(props))).toMatch(
    /Sunday 8:00 AM to.*Register your team by e-mail .*January 20.*\$320.*Corner Bakery/s,
  );
});

test('the poster leaves out what is hidden but keeps the fee, and after the deadline invites nobody', () => {
  const yaml = tournaments.threeCups.replace('[towns]', '[details, register, policy]');
  const text = textOf(poster(propsAt('2027-01-10T12:00', { yaml })));
  expect(text).not.toMatch(/Register|hello@|24 teams/);
  expect(text).toContain('$320');
  expect(textOf(poster(propsAt('2027-01-21T12:00')))).not.toMatch(/Register|\$320/);
});

test('after the last game the poster has the champions, or is refused', () => {
  const props = propsAt('2027-02-01T12:00', { isDrawn: true });
  const text = textOf(poster(props));
  expect(props.data.champions).toHaveLength(3);
  for (const { heading, name } of props.data.champions)
    expect(text).toMatch(new RegExp(`${heading} +${name}`));
  expect(text).not.toMatch(/Regist|calendar|\$320/);
  expect(() => poster(propsAt('2027-02-01T12:00'))).toThrow(/is over, and there are no champions/);
});

test.each([
  ['https://www.example.com/cup/', 'example.com/cup'],
  ['https://forms.example.com/d/e/1FAIpQLSdjkhfkjsdhfkjshdf/viewform', undefined],
  ['https://wapitimeadowspondhockey.org', undefined],
])('%s is printed as %s', (link, address) => {
  expect(printableAddress(link)).toBe(address);
});

test('the picture thanks the sponsors and has even a long address, also with champions', () => {
  const address = 'wapitimeadowspondhockey.example.org/tournaments/winter-weekend';
  const yaml = tournaments.threeCups + extras.replace('example.com/cup', address);
  for (const now of ['2027-01-10T12:00', '2027-02-01T12:00']) {
    const text = textOf(pictureOf(propsAt(now, { yaml, isDrawn: true }), 'wide'));
    for (const words of ['Birch Lake Weekend', address, 'Thanks to Corner Bakery'])
      expect(text).toContain(words);
  }
});

test('a poster that states no cost and has no policy says nothing of money', () => {
  const yaml = 'title: Cup\ndate: 2027-02-13';
  expect(textOf(poster(propsAt('2027-01-10T12:00', { yaml })))).not.toMatch(/Cost|payment/i);
});

test('a receipt names what the item still has from the sample', () => {
  const retitled = { ...sampleContent, title: 'Our Cup' };
  const [warning] = sampleWarnings('poster', retitled);
  expect(warning).toMatch(/Email, Phone/);
  expect(warning).not.toMatch(/\btitle/i);
  expect(sampleWarnings('picture', retitled)[0]).not.toMatch(/Email/);
  expect(sampleWarnings('poster', propsAt('2027-01-10T12:00').data.content)).toEqual([]);
});
