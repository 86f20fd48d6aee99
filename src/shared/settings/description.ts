import { hideableSections, sceneries, type Content } from '../content';
import { choice, image, link, list, seconds, section, text, time, value, whole } from './builders';
import { divisions, rules, schedule } from './format-settings';
import type { Describes } from './setting';

// Every setting of tournament.yaml, described once. A default is written as it would be typed. No
// default comes from the sample's invented names.

const QR = 'Shown as a QR code.';
const unset = 'to be announced';
const isRequired = true;
const isRare = true;
const notShown = { unset: 'not shown', allowsNone: true };
const NO_BAN = '0 means no such ban.';

const town = section('Town', {
  name: text('Name', 60, 'Alder Gulch', { isRequired }),
  description: text('Description', 300, 'The host town.', { default: '' }),
  distance: text('Distance', 40, '5 miles', { isRequired }),
  location: text('Direction', 100, 'North, up the pass', { default: '' }),
  highlights: list('Highlights', 8, text('Highlight', 100, 'Night skiing')),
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
  subtitle: text('Subtitle', 200, '3v3 on open ice', {
    unset: 'a line that gives the players a side',
  }),
  date: value({ kind: 'date' }, 'Date', {
    help: 'The first day, if there are several.',
    unset: 'a Saturday in mid-February',
  }),
  timeZone: value({ kind: 'timeZone' }, 'Time zone', { unset: 'this PC’s zone' }),
  footer: text('Small print', 300, 'Run by volunteers', { help: 'A line at the end of the loop.' }),
  playersASide: whole('Players a side', [2, 6, 'players'], 3),
  hide: list('Hidden sections', hideableSections.length, choice('Section', hideableSections), {
    help: 'Tap one to hide it from the screen and the web site, or to show it again.',
    isCommaSeparated: true,
  }),
  venue: section('Place', {
    name: text('Rink or pond', 100, 'Lantern Pond', { default: 'To be announced' }),
    location: text('Town and state', 150, 'Alder Gulch, Colorado', { default: '' }),
    mapLink: link('Map link', 'A QR code on the screen, and a link on the web site.'),
  }),
  contact: section('Contacts', {
    email: value({ kind: 'email' }, 'Email', { unset }),
    phone: value({ kind: 'phone' }, 'Phone', { unset }),
    signUpLink: link('Sign-up link', `The address of your own entry form. ${QR}`),
  }),
  divisions,
  registration: section('Sign-up', {
    deadline: value({ kind: 'date' }, 'Last day to register', { unset: 'no deadline' }),
    totalWaitlist: whole('Total waitlist', [0, 999, 'teams'], undefined, {
      unset: 'the sum',
      help: 'With the desk off, each division’s counts are under Divisions.',
      isRare,
    }),
  }),
  schedule,
  payment: section('Payment', {
    fee: text('Fee', 100, '$250 per team', { unset }),
    due: text('Due by', 100, 'December 1', notShown),
    app: text('Paid through', 100, 'a payment app', notShown),
    terms: text('Payment terms', 600, 'non-refundable', notShown),
    link: link('Payment link', QR),
  }),
  cancellation: section('Cancellation', {
    freeBefore: value({ kind: 'date' }, 'Free to cancel before', {
      ...notShown,
      mayBeUnannounced: true,
    }),
    oneYearWithinMonths: whole('One-year ban within', [0, 12, 'months'], 0, { help: NO_BAN }),
    twoYearsWithinWeeks: whole('Two-year ban within', [0, 52, 'weeks'], 0, { help: NO_BAN }),
    terms: text('Cancellation terms', 600, 'If the ice is unsafe, fees carry over.', notShown),
  }),
  towns: list('Towns', 12, town, { help: 'Where visiting teams can stay and eat.' }),
  slides: list('Slides', 24, slide, {
    help: 'Pages of your own: house rules, parking, a map, the raffle, the weather policy.',
  }),
  sponsors: list('Sponsors', 40, sponsor, {
    help: 'They are thanked on the screen and on the printouts.',
  }),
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
      heroSeconds: seconds('Shortest stay on the title', { default: '8' }),
      glideSeconds: seconds(
        'Glide between stays',
        { default: '0.9' },
        { least: 0, most: 10, step: 0.1 },
      ),
      idleSeconds: seconds('Resume after a touch', { default: '60' }, { step: 30 }),
      loginSeconds: seconds(
        'Log staff out after',
        { unset: 'default', help: 'Without a touch. By default, when the loop resumes.' },
        { step: 300 },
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
    scenery: value({ kind: 'choice', options: sceneries, example: 'lake' }, 'Scenery', {
      default: 'mountains',
      help: 'The drawing behind the pond, on the screen, the web site and the printouts.',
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
      open: time('Opens', '6:00 AM', [], { isRequired }),
      close: time('Closes', '11:00 PM', [7, 8, 9, 10, 11, 12], { isRequired }),
    },
    {
      help: 'Outside these hours the screen is black until it is tapped. Leave both empty to stay on.',
      isOptional: true,
    },
  ),
  website: section('Web site', {
    url: link('Address', 'Where visitors find the web site, such as https://example.com/hockey.'),
    folder: value({ kind: 'folder', longest: 500, example: 'website' }, 'Live folder', {
      help: 'Optional. The kiosk keeps a copy of the web site up to date in this folder on this PC.',
      isRare,
    }),
  }),
  desk: value({ kind: 'switch' }, 'The desk', {
    default: 'off',
    help: 'Staff keep teams, the draw and scores on the touchscreen, and the lobby shows them live.',
  }),
  rules,
  // Setup's Keep buttons write this list.
  keptFromSample: list('Checklist', 20, text('Setting', 40, 'timeZone'), { isHidden: true }),
} satisfies Describes<Content>;

export const allSettings = section('Settings', settings);
