import { expect, test } from 'vitest';
import { printableAddress } from '../../../src/documents/print/paper';
import { pictureOf } from '../../../src/documents/print/picture';
import { poster } from '../../../src/documents/print/poster';
import { publicSiteData } from '../../../src/documents/public-site-data';
import { deskSnapshot } from '../../../src/main/desk/snapshot';
import { instantAt } from '../../../src/tournament/calendar';
import { playedSeason, tournaments } from '../../support/tournaments';

const assets = {
  css: '',
  images: { logo: { src: 'logo.webp', width: 90, height: 30, ink: 'dark' } },
};
const extras =
  'registration: { deadline: 2027-01-20 }\nwebsite: { url: "https://example.com/cup" }\nsponsors: [{ name: Corner Bakery }]\n';

function propsAt(now: string, { isDrawn = false, yaml = tournaments.threeCups + extras } = {}) {
  const { season, content, now: clock } = playedSeason(yaml, now, { isDrawn });
  const desk = deskSnapshot({ season }, content, [], false);
  return { data: publicSiteData(content, desk, instantAt(clock, content.timeZone)), assets };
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

test('the poster leaves out what is hidden, and after the deadline invites nobody', () => {
  const yaml = tournaments.threeCups.replace('[towns]', '[details, register, policy]');
  expect(textOf(poster(propsAt('2027-01-10T12:00', { yaml })))).not.toMatch(
    /Register|hello@|\$320|24 teams/,
  );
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
