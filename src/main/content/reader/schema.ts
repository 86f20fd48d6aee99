import type { Content, DivisionInfo, Slide, Sponsor, Town } from '../../../shared/content';
import { date, timeOfDay, timeZone } from './dates';
import { list, Mistake, optional, refined, section, withDefault, type Field } from './fields';
import {
  color,
  decimal,
  email,
  folder,
  onOrOff,
  paragraphs,
  phone,
  text,
  webLink,
  whenToShow,
  whole,
} from './values';

// Every default is a fact of the tournament's format. None comes from the sample's invented names.

const count = whole(0, 999, /^teams?$/);
const minutes = (least: number): Field<number> => whole(least, 240, /^(?:m|mins?|minutes?)$/);
const seconds = (least: number, most = 3600): Field<number> =>
  decimal(least, most, /^(?:s|secs?|seconds?)$/);

function division(description: string, mostTeams: number): Field<DivisionInfo> {
  const teams = whole(3, 12, /^teams$/);
  return refined(
    section({
      description: withDefault(description, text(300, description)),
      minTeams: optional(teams),
      maxTeams: withDefault(mostTeams, teams),
    }),
    (info) => {
      const minTeams = info.minTeams ?? Math.min(4, info.maxTeams);
      return minTeams > info.maxTeams ? outOfOrder('minTeams', 'maxTeams') : { ...info, minTeams };
    },
  );
}

function outOfOrder(lower: string, upper: string): Mistake {
  return new Mistake(`has a ${lower} above its ${upper}.`, `Lower ${lower} or raise ${upper}.`);
}

const registration = refined(
  section({
    aDivisionRegistered: withDefault(0, count),
    aDivisionWaitlist: withDefault(0, count),
    bDivisionRegistered: withDefault(0, count),
    bDivisionWaitlist: withDefault(0, count),
    totalWaitlist: optional(count),
  }),
  (counts) => ({
    ...counts,
    totalWaitlist: counts.totalWaitlist ?? counts.aDivisionWaitlist + counts.bDivisionWaitlist,
  }),
);

const town = section<Town>({
  name: text(60, 'Alder Gulch'),
  description: withDefault('', text(300, 'The host town.')),
  distance: text(40, '5 miles'),
  location: withDefault('', text(100, 'North, up the pass')),
  highlights: list(8, text(100, 'Night skiing')),
  population: withDefault('', text(40, 'About 800')),
});

const slide = section<Slide>({
  title: text(80, 'House rules'),
  text: optional(paragraphs(600, 'Helmets on the ice, please.')),
  image: optional(text(255, 'map.png')),
  link: optional(webLink),
  show: withDefault('always', whenToShow),
});

const sponsor = section<Sponsor>({
  name: text(60, 'Alder Gulch Bakery'),
  logo: optional(text(255, 'bakery.png')),
  link: optional(webLink),
});

const loop = refined(
  section({
    wordsPerMinute: withDefault(200, decimal(10, 1_000_000_000)),
    minSeconds: optional(seconds(0.001)),
    maxSeconds: optional(seconds(0.001)),
    heroSeconds: withDefault(8, seconds(0.001)),
    glideSeconds: withDefault(0.9, seconds(0, 10)),
    idleSeconds: withDefault(60, seconds(0.001)),
    loginSeconds: optional(seconds(0.001)),
  }),
  (timing) => {
    // A bound that is left out gives way to the one that is set.
    const minSeconds = timing.minSeconds ?? Math.min(6, timing.maxSeconds ?? 6);
    const maxSeconds = timing.maxSeconds ?? Math.max(25, minSeconds);
    if (minSeconds > maxSeconds) return outOfOrder('minSeconds', 'maxSeconds');
    const loginSeconds = timing.loginSeconds ?? timing.idleSeconds;
    return { ...timing, minSeconds, maxSeconds, loginSeconds };
  },
);

const rules = refined(
  section({
    win: withDefault(2, whole(1, 99, /^points?$/)),
    tie: withDefault(1, whole(0, 99, /^points?$/)),
    loss: withDefault(0, whole(0, 99, /^points?$/)),
    marginCap: withDefault(8, whole(1, 99, /^goals?$/)),
    forfeitScore: withDefault(5, whole(1, 99, /^goals?$/)),
  }),
  (points) => {
    if (points.tie > points.win) return outOfOrder('tie', 'win');
    return points.loss > points.tie ? outOfOrder('loss', 'tie') : points;
  },
);

const openingHours = refined(
  section({ open: timeOfDay(), close: timeOfDay([7, 8, 9, 10, 11, 12]) }),
  (hours) =>
    hours.open === hours.close
      ? new Mistake(
          'opens and closes at the same time.',
          'To stay on all day, remove openingHours.',
        )
      : hours,
);

export const contentSchema = section<Content>({
  title: text(120, 'Our Pond Hockey Classic'),
  subtitle: withDefault('A 3v3 pond hockey tournament', text(200, '3v3 on open ice')),
  date: optional(date),
  timeZone: withDefault('America/Denver', timeZone),
  footer: optional(text(300, 'Run by volunteers')),
  venue: section({
    name: withDefault('To be announced', text(100, 'Lantern Pond')),
    location: withDefault('Colorado', text(150, 'Alder Gulch, Colorado')),
  }),
  contact: section({
    email: optional(email),
    phone: optional(phone),
    signUpLink: optional(webLink),
  }),
  divisions: section({
    tomcat: division('Competitive.', 12),
    tugboat: division('Recreational.', 4),
  }),
  registration,
  schedule: section({
    start: withDefault(8 * 60, timeOfDay([1, 2, 3, 4])),
    sheets: withDefault(3, whole(1, 6, /^sheets?$/)),
    gameMinutes: withDefault(30, minutes(1)),
    breakMinutes: withDefault(10, minutes(0)),
    resurfacingMinutes: withDefault(20, minutes(0)),
    roundsBetweenResurfacings: withDefault(4, whole(1, 99, /^rounds?$/)),
    sheetNames: list(6, text(24, 'Bakery Rink')),
  }),
  payment: section({
    fee: optional(text(100, '$250 per team')),
    due: withDefault('December 1', text(100, 'December 1')),
    app: withDefault('a peer-to-peer payment app', text(100, 'a payment app')),
    link: optional(webLink),
  }),
  cancellation: section({
    freeBefore: optional(date),
    oneYearWithinMonths: withDefault(1, whole(0, 12, /^months?$/)),
    twoYearsWithinWeeks: withDefault(2, whole(0, 52, /^weeks?$/)),
  }),
  towns: list(12, town),
  slides: list(24, slide),
  sponsors: list(40, sponsor),
  loop,
  look: section({
    logo: optional(text(255, 'logo.png')),
    heroPhoto: optional(text(255, 'pond.jpg')),
    accent: optional(color),
  }),
  displays: section({ lobby: optional(text(200, '1')), staff: optional(text(200, '2')) }),
  openingHours: optional(openingHours),
  website: section({ folder: optional(folder), url: optional(webLink) }),
  desk: withDefault(false, onOrOff),
  rules,
});
