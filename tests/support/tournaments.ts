import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodeSave } from '../../src/formats/season-log/log-lines';
import { parseContent } from '../../src/formats/yaml/reader/parse';
import { dayOf, situationAt } from '../../src/tournament/actions/change';
import { decide } from '../../src/tournament/actions/decide';
import { withDatesAndRules } from '../../src/tournament/actions/review';
import { instantAt } from '../../src/tournament/calendar';
import { seededRandom } from '../../src/tournament/random';
import { firstSeason } from '../../src/tournament/season';

const common = `desk: on
timeZone: America/Chicago
hide: [towns]
venue:
  name: Town Beach
  location: Birch Lake, Minnesota
contact:
  email: hello@birchlake.example
payment:
  fee: $320 per team
  due: none
  app: none
  terms: Pay when you enter.
cancellation:
  oneYearWithinMonths: 0
  twoYearsWithinWeeks: 0
  freeBefore: none
`;

const listOf = (names, format) =>
  names.map((name) => `  - { name: ${name}, ${format} }`).join('\n');
const medals = 'maxTeams: 8, games: 4, playoffTeams: 4, bronzeGame: on, cups: [Medals, Plate]';

/** Tournaments that share nothing with the sample, as their tournament.yaml. */
export const tournaments = {
  fourDivisions: `title: Birch Lake Open
date: 2027-02-06
playersASide: 4
${common}divisions:
  - { name: Heron, description: New to hockey., maxTeams: 12 }
  - { name: Lynx, description: Some years on skates., maxTeams: 14 }
  - { name: Bison, description: Former league players., maxTeams: 12 }
  - { name: Masters, description: Over fifty., maxTeams: 4 }
schedule: { start: 9:00 AM, sheets: 8, gameMinutes: 24, breakMinutes: 6, resurfacingMinutes: 0 }
`,
  threeCups: `title: Birch Lake Weekend
date: 2027-01-29
playersASide: 4
${common}divisions:
  - { name: Open, maxTeams: 24, games: 4, playoffTeams: 8, cups: [Gold Cup, Silver Cup, Tin Cup] }
schedule:
  sheets: 4
  gameMinutes: 35
  days:
    - { start: 9:00 AM, end: 4:30 PM }
    - { start: 9:00 AM, end: 4:30 PM }
    - { start: 8:00 AM, end: 3:00 PM }
`,
  youthBlocks: `title: Birch Lake Youth Days
date: 2027-01-16
playersASide: 5
${common}rules:
  ranking: [goal difference, goals for, goals against]
divisions:
  - { name: Under 8, ${medals}, day: 1, start: 9:00 AM }
  - { name: Under 10, ${medals}, day: 1, start: 12:30 PM }
  - { name: Under 12, ${medals}, day: 2, start: 9:00 AM }
  - { name: Under 14, ${medals}, day: 2, start: 12:30 PM }
schedule:
  sheets: 4
  gameMinutes: 15
  resurfacingMinutes: 0
  days:
    - { start: 9:00 AM, end: 3:30 PM }
    - { start: 9:00 AM, end: 3:30 PM }
`,
  oneDivision: `title: Birch Lake Shinny
date: 2027-01-09
playersASide: 2
${common}divisions:
  - { name: Everyone, maxTeams: 7, playoffTeams: 0 }
schedule: { start: 10:00 AM, sheets: 2, gameMinutes: 20 }
`,
  eightDivisions: `title: The Great Northern Lakes Pond Hockey Championships
date: 2027-02-19
playersASide: 4
${common}divisions:
${listOf(['Open Men', 'Open Women', 'Over 35', 'Over 50', 'Rookies', 'Co-ed', 'Boot Hockey', 'Firefighters and Friends'], 'maxTeams: 12, games: 4, bronzeGame: on')}
schedule:
  sheets: 8
  days:
    - { start: 8:00 AM, end: 6:00 PM }
    - { start: 8:00 AM, end: 6:00 PM }
    - { start: 8:00 AM, end: 5:00 PM }
`,
};

/** As long as a slide can be, so that the loop rests on it for as long as it ever does. */
const wordiest = 'We do ask you to be on the ice on time. '.repeat(15).trim();

/** Slides and sponsors that compete with the games for the screen. */
export const slidesAndSponsors = `slides:
  - { title: House rules, text: ${wordiest} }
  - title: At the canteen
    text: ${JSON.stringify('Coffee $2,Cocoa $2,Tea $2,Cider $3,Chili $6,Pea soup $5,Hot dog $4,Bratwurst $6,Poutine $7,Pretzel $3,Butter tart $2,Hand warmers $1'.replaceAll(',', '\n'))}
sponsors:
${listOf(['Birch Lake Hardware', 'North Shore Credit Union', 'Loon Coffee'], 'link: https://example.com')}
`;

/** 48 teams in four divisions, on six sheets over a Saturday and a Sunday. */
export const bigEvent = `title: Birch Lake Pond Hockey Championships
date: 2027-02-06
playersASide: 4
${common}divisions:
${listOf(['Open', 'Women', 'Over 40', 'Rookies'], 'maxTeams: 12, bronzeGame: on')}
schedule:
  sheets: 6
  days:
    - { start: 9:00 AM, end: 4:30 PM }
    - { start: 9:00 AM, end: 5:00 PM }
${slidesAndSponsors}`;

const FIRST = 'Arctic,Blue,Cedar,Dock,Eagle,Frozen,Granite,Harbor,Iron,Maple Street,Pike,Winter';
const LAST = 'Owls,Walleyes,Blades,Lumberjacks,Moose,Snowplow Drivers,Jets,Sticks';

/** 96 different names. */
export function teamName(index) {
  const [firsts, lasts] = [FIRST.split(','), LAST.split(',')];
  return `${firsts[index % 12]} ${lasts[(index + Math.floor(index / 24)) % 8]}`;
}

/**
 * A season with every division full and drawn, in which each game that has ended by then has a score.
 * @param now Such as 2027-01-30T12:00.
 */
export function playedSeason(yaml, now, { isDrawn = true } = {}) {
  const { content, problems } = parseContent(yaml);
  if (!content) throw new Error(JSON.stringify(problems));
  const [date, hour, minute] = now.split(/[T:]/);
  const instant = instantAt({ date, time: hour * 60 + Number(minute) }, content.timeZone);
  const weekBefore = instantAt({ date: content.date, time: 0 }, content.timeZone) - 7 * 86_400_000;

  let situation = situationAt(weekBefore, firstSeason, content);
  const act = (action) => {
    const { season } = decide(situation, { confirmed: true, ...action });
    situation = { ...situation, season };
  };
  for (const { id, maxTeams } of content.divisions) {
    for (let count = 0; count < maxTeams; count += 1)
      act({ type: 'add-team', name: teamName(situation.season.teams.length), division: id });
  }
  if (isDrawn) act({ type: 'publish-draw', shuffle: 1 });

  situation = situationAt(instant, withDatesAndRules(situation, situation.season), content);
  const random = seededRandom(1);
  while (isDrawn) {
    const day = dayOf(situation);
    const [order] = day.divisions.flatMap(({ tossesNeeded }) => tossesNeeded);
    const over = day.games.filter(({ status, end }) => status === 'ready' && end <= situation.time);
    if (order) act({ type: 'coin-toss', order });
    else if (over.length === 0) break;
    const results = { ...situation.season.draw.results };
    for (const { id, stage, home, away } of over) {
      const sides = [home, away].map(({ team }) => ({ team, goals: Math.floor(random() * 9) }));
      const isShootout = stage !== 'preliminary' && sides[0].goals === sides[1].goals;
      results[id] = { sides, ...(isShootout && { shootoutWinner: home.team }) };
    }
    const draw = { ...situation.season.draw, results };
    situation = { ...situation, season: { ...situation.season, draw } };
  }
  return { ...situation, season: withDatesAndRules(situation, situation.season) };
}

/** Writes that season's data folder, after any `change`, and returns the options to launch the kiosk on it. */
export function playedFolder(
  dataDir,
  yaml,
  now,
  { isDrawn = true, change = (season) => season } = {},
) {
  const season = change(playedSeason(yaml, now, { isDrawn }).season);
  mkdirSync(dataDir, { recursive: true });
  writeFileSync(join(dataDir, 'tournament.yaml'), yaml);
  writeFileSync(
    join(dataDir, 'season.log'),
    encodeSave({ number: 1, at: now, undo: null, season }),
  );
  return { dataDir, args: ['--now', now] };
}
