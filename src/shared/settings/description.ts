import { MOST_SHEETS } from '../../tournament/format';
import { criteria } from '../../tournament/ranking-rule';
import { type Content, type DivisionInfo, hideableSections } from '../content';
import { image, link, seconds, section, text, value, whole, choice } from './builders';
import type { Describes, SectionSetting } from './setting';

// Every setting of tournament.yaml, described once. A default is written as it would be typed, and
// is a fact of the tournament's format: none comes from the sample's invented names.

const QR = 'Shown as a QR code.';
const unset = 'to be announced';
const isRequired = true;
const isRare = true;

const allowsNone = true;

const division = section('Division', {
  name: text('Name', 24, 'Open', { isRequired }),
  description: text('Description', 300, 'For all levels.', { default: '' }),
  minTeams: whole('Fewest teams', [3, 24, 'teams'], 4),
  maxTeams: whole('Most teams', [3, 24, 'teams'], 12),
  registered: whole('Registered', [0, 999, 'teams'], undefined, { isRare }),
  waitlisted: whole('On the waitlist', [0, 999, 'teams'], undefined, { isRare }),
  games: whole('Preliminary games a team', [2, 6, 'games'], 3),
  playoffTeams: whole('Teams in a bracket', [0, 16, 'teams'], undefined, { unset: 'by size' }),
  bronzeGame: value({ kind: 'switch' }, 'Bronze game', { default: 'off' }),
  cups: { kind: 'list', label: 'Cups', most: 4, item: text('Cup', 40, 'Gold Cup') },
  day: value({ kind: 'number', least: 1, most: 4 }, 'Plays only on day', { unset: 'any' }),
  start: value({ kind: 'time', example: '12:30 PM', doubtful: [1, 2, 3, 4] }, 'Not before', {
    unset: 'any time',
  }),
  id: text('Id', 100, 'open', { isRare }),
} satisfies Describes<DivisionInfo>);

const day = section('Day', {
  start: value({ kind: 'time', example: '9:00 AM', doubtful: [1, 2, 3, 4] }, 'First game', {
    isRequired,
  }),
  end: value({ kind: 'time', example: '4:30 PM' }, 'Last game ends by', { isRequired }),
});

const town = section('Town', {
  name: text('Name', 60, 'Alder Gulch', { isRequired }),
  description: text('Description', 300, 'The host town.', { default: '' }),
  distance: text('Distance', 40, '5 miles', { isRequired }),
  location: text('Direction', 100, 'North, up the pass', { default: '' }),
  highlights: {
    kind: 'list',
    label: 'Highlights',
    most: 8,
    item: text('Highlight', 100, 'Night skiing'),
  },
  population: text('Population', 40, 'About 800', { default: '' }),
});

const slide = section('Slide', {
  title: text('Title', 80, 'House rules', { isRequired }),
  text: value({ kind: 'paragraphs', longest: 600, example: 'Helmets on the ice, please.' }, 'Text'),
  image: image('Picture'),
  link: link('Link', QR),
  show: value({ kind: 'when' }, 'When to show it', { default: 'always' }),
});

const sponsor = section('Sponsor', {
  name: text('Name', 60, 'Alder Gulch Bakery', { isRequired }),
  logo: image('Logo'),
  link: link('Link'),
});

const settings = {
  title: text('Title', 120, 'Our Pond Hockey Classic', { isRequired }),
  subtitle: text('Subtitle', 200, '3v3 on open ice', { default: 'A 3v3 pond hockey tournament' }),
  date: value({ kind: 'date' }, 'Date', { unset: 'a Saturday in mid-February' }),
  timeZone: value({ kind: 'timeZone' }, 'Time zone', { default: 'America/Denver' }),
  footer: text('Small print', 300, 'Run by volunteers', { help: 'A line at the end of the loop.' }),
  playersASide: whole('Players a side', [2, 6, 'players'], 3),
  hide: {
    kind: 'list',
    label: 'Hidden sections',
    most: hideableSections.length,
    item: choice('Section', hideableSections),
  },

  venue: section('Place', {
    name: text('Rink or pond', 100, 'Lantern Pond', { default: 'To be announced' }),
    location: text('Town and state', 150, 'Alder Gulch, Colorado', { default: 'Colorado' }),
    mapLink: link('Map link'),
  }),
  contact: section('Contacts', {
    email: value({ kind: 'email' }, 'Email', { unset }),
    phone: value({ kind: 'phone' }, 'Phone', { unset }),
    signUpLink: link('Sign-up link', `The address of your own entry form. ${QR}`),
  }),
  divisions: { kind: 'list', label: 'Divisions', most: 8, item: division },

  registration: section(
    'Teams so far',
    {
      deadline: value({ kind: 'date' }, 'Last day to register'),
      aDivisionRegistered: whole('First division, registered', [0, 999, 'teams'], undefined, {
        isRare,
      }),
      aDivisionWaitlist: whole('First division, waitlist', [0, 999, 'teams'], undefined, {
        isRare,
      }),
      bDivisionRegistered: whole('Second division, registered', [0, 999, 'teams'], undefined, {
        isRare,
      }),
      bDivisionWaitlist: whole('Second division, waitlist', [0, 999, 'teams'], undefined, {
        isRare,
      }),
      totalWaitlist: whole('Total waitlist', [0, 999, 'teams'], undefined, {
        unset: 'the sum',
        isRare,
      }),
    },
    { help: 'With the desk on, the desk does the counting instead.' },
  ),
  schedule: section(
    'Timetable',
    {
      start: value({ kind: 'time', example: '8:00 AM', doubtful: [1, 2, 3, 4] }, 'First game', {
        default: '8:00 AM',
      }),
      days: { kind: 'list', label: 'Days', most: 4, item: day },
      sheets: whole('Sheets of ice', [1, MOST_SHEETS, 'sheets'], 3),
      gameMinutes: whole('Length of a game', [1, 240, 'minutes'], 30),
      breakMinutes: whole('Break between games', [0, 240, 'minutes'], 10),
      resurfacingMinutes: whole('Length of a resurfacing', [0, 240, 'minutes'], 20),
      roundsBetweenResurfacings: whole('Resurface after', [1, 99, 'rounds'], 4),
      sheetNames: {
        kind: 'list',
        label: 'Sheet names',
        help: 'In order, from sheet 1. A sheet with no name goes by its number.',
        most: MOST_SHEETS,
        item: text('Sheet name', 24, 'Bakery Rink'),
      },
    },
    { help: 'The day is worked out from these numbers. A published draw keeps its own times.' },
  ),
  payment: section('Payment', {
    fee: text('Fee', 100, '$250 per team', { unset }),
    due: text('Due by', 100, 'December 1', { default: 'December 1', allowsNone }),
    app: text('Paid through', 100, 'a payment app', {
      default: 'a peer-to-peer payment app',
      allowsNone,
    }),
    terms: text('Terms', 600, 'Pay with your entry.', { unset: 'non-refundable' }),
    link: link('Payment link', QR),
  }),
  cancellation: section('Cancellation', {
    freeBefore: value({ kind: 'date' }, 'Free to cancel before', { unset, allowsNone }),
    terms: text('Terms', 600, 'If the ice is unsafe, fees carry over.'),
    oneYearWithinMonths: whole('One-year ban within', [0, 12, 'months'], 1, { isRare }),
    twoYearsWithinWeeks: whole('Two-year ban within', [0, 52, 'weeks'], 2, { isRare }),
  }),
  towns: {
    kind: 'list',
    label: 'Towns',
    help: 'Where visiting teams can stay and eat.',
    most: 12,
    item: town,
  },
  slides: {
    kind: 'list',
    label: 'Slides',
    help: 'Pages of your own: house rules, parking, a map, the raffle, the weather policy.',
    most: 24,
    item: slide,
  },
  sponsors: {
    kind: 'list',
    label: 'Sponsors',
    help: 'They are thanked on the screen and on the printouts.',
    most: 40,
    item: sponsor,
  },
  loop: section(
    'Timing of the loop',
    {
      wordsPerMinute: value(
        { kind: 'number', least: 10, most: 1_000_000_000, hasDecimals: true, step: 10 },
        'Words read in a minute',
        { default: '200' },
      ),
      minSeconds: seconds('Shortest stay', { default: '6' }),
      maxSeconds: seconds('Longest stay', { default: '40' }),
      heroSeconds: seconds('Stay on the title', { default: '8' }),
      glideSeconds: seconds(
        'Glide between stays',
        { default: '0.9' },
        { least: 0, most: 10, step: 0.1 },
      ),
      idleSeconds: seconds('Resume after a touch', { default: '60' }, { step: 30 }),
      loginSeconds: seconds(
        'Log staff out after',
        { unset: 'the same', help: 'Left empty, it is when the loop resumes.' },
        { step: 60 },
      ),
    },
    { help: 'A screenful stays for as long as its words take to read.', isRare },
  ),
  look: section('Logo and color', {
    logo: image('Logo', 'On the title screen and the printouts.'),
    heroPhoto: image('Photo', 'Behind the title, in place of the drawn pond.'),
    accent: value({ kind: 'color' }, 'Accent color', {
      help: 'A dark color is lightened until it can be read.',
    }),
  }),
  displays: section(
    'Displays',
    {
      lobby: value({ kind: 'display', longest: 200, example: '1' }, 'Lobby display'),
      staff: value({ kind: 'display', longest: 200, example: '2' }, 'Staff display'),
    },
    { help: 'With a TV and a touchscreen, say which is which.' },
  ),
  openingHours: section(
    'Opening hours',
    {
      open: value({ kind: 'time', example: '6:00 AM' }, 'Opens', { isRequired }),
      close: value(
        { kind: 'time', example: '11:00 PM', doubtful: [7, 8, 9, 10, 11, 12] },
        'Closes',
        { isRequired },
      ),
    },
    {
      help: 'Outside these hours the screen is black until it is tapped. Leave both empty to stay on.',
      isOptional: true,
    },
  ),
  website: section('Web site', {
    folder: value({ kind: 'folder', longest: 500, example: 'website' }, 'Folder', {
      help: 'The kiosk keeps a copy of the web site up to date in it.',
    }),
    url: link('Address', 'Where you publish the web site.'),
  }),
  desk: value({ kind: 'switch' }, 'The desk', {
    default: 'off',
    help: 'Staff keep teams, the draw and scores on the touchscreen, and the lobby shows them live.',
  }),
  rules: section(
    'Standings',
    {
      win: whole('A win', [1, 99, 'points'], 2),
      tie: whole('A tie', [0, 99, 'points'], 1),
      loss: whole('A loss', [0, 99, 'points'], 0),
      marginCap: whole('Largest margin counted', [1, 99, 'goals'], 8),
      forfeitScore: whole('A forfeit is won by', [1, 99, 'goals'], 5),
      ranking: {
        kind: 'list',
        label: 'Ranking',
        most: criteria.length,
        item: choice('Ranked by', criteria),
      },
    },
    { help: 'How the desk ranks teams.', isRare },
  ),
} satisfies Describes<Content>;

export const allSettings: SectionSetting = { kind: 'section', label: 'Settings', settings };
