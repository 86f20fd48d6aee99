import { MOST_SHEETS } from '../../tournament/format';
import { criteria } from '../../tournament/ranking-rule';
import { choice, list, section, text, time, value, whole } from './builders';

// The settings that the rules depend on: who plays, when, and how teams are ranked.

const isRequired = true;
const isRare = true;
const isCommaSeparated = true;
const EARLY_AFTERNOON = [1, 2, 3, 4];
const COUNT_HELP = 'With the desk on, the desk counts instead.';

export const division = section('Division', {
  name: text('Name', 24, 'Open', { isRequired }),
  description: text('Description', 300, 'For all levels.', { default: '' }),
  minTeams: whole('Fewest teams', [3, 24, 'teams'], 4),
  maxTeams: whole('Most teams', [3, 24, 'teams'], 12),
  games: whole('Games before the playoffs', [2, 6, 'games'], 3),
  scores: value({ kind: 'switch' }, 'Keep scores', {
    default: 'on',
    help: 'With this off, the division has only a timetable: no scores, table, playoffs or champion.',
  }),
  playoffTeams: value(
    { kind: 'number', least: 0, most: 16, unit: 'teams', only: [0, 2, 4, 6, 8, 16] },
    'Teams in the playoffs',
    { unset: 'by size', help: 'With several cups, this many play for each.' },
  ),
  bronzeGame: value({ kind: 'switch' }, 'Bronze game', { default: 'off' }),
  cups: list('Cups', 4, text('Cup', 40, 'Gold Cup'), {
    help: 'The best seeds play for the first cup, the next ones for the second. With none, there is one bracket.',
    isCommaSeparated,
  }),
  day: value({ kind: 'number', least: 1, most: 4, only: [1, 2, 3, 4] }, 'Plays only on day', {
    unset: 'any',
    isRare,
  }),
  start: time('Not before', '12:30 PM', EARLY_AFTERNOON, { unset: 'any time', isRare }),
  registered: whole('Registered', [0, 999, 'teams'], undefined, {
    unset: '0',
    help: COUNT_HELP,
    isRare,
  }),
  waitlisted: whole('Waitlisted', [0, 999, 'teams'], undefined, { unset: '0', isRare }),
  // Setup writes it on a rename, so that the division keeps its teams.
  id: text('Id', 100, 'open', { isHidden: true }),
});

export const divisions = list('Divisions', 8, division, {
  least: 1,
  help: 'Up to 96 teams in all. A renamed division keeps its teams. With only one, nothing speaks of divisions.',
});

const day = section('Day', {
  start: time('First game', '9:00 AM', EARLY_AFTERNOON, { isRequired }),
  end: time('Over by', '4:30 PM', [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11], { isRequired }),
});

export const schedule = section(
  'Timetable',
  {
    start: time('First game', '8:00 AM', EARLY_AFTERNOON, { default: '8:00 AM' }),
    days: list('Days', 4, day),
    sheets: whole('Sheets of ice', [1, MOST_SHEETS, 'sheets'], 3),
    gameMinutes: whole('Length of a game', [1, 240, 'minutes'], 30),
    breakMinutes: whole('Break between games', [0, 240, 'minutes'], 10),
    resurfacingMinutes: whole('Length of a resurfacing', [0, 240, 'minutes'], 20),
    roundsBetweenResurfacings: whole('Resurface after', [1, 99, 'rounds'], 4),
    sheetNames: list('Sheet names', MOST_SHEETS, text('Sheet name', 24, 'Bakery Rink'), {
      help: 'In order, from sheet 1. A sheet with no name goes by its number.',
    }),
  },
  { help: 'The games are planned from these numbers. A published draw keeps its own times.' },
);

export const rules = section(
  'Standings',
  {
    win: whole('A win', [1, 99, 'points'], 2),
    tie: whole('A tie', [0, 99, 'points'], 1),
    loss: whole('A loss', [0, 99, 'points'], 0),
    marginCap: whole('Largest margin counted', [1, 99, 'goals'], 8),
    goalCap: whole('Most goals counted in a game', [1, 99, 'goals'], undefined, {
      unset: 'all',
      help: 'Goals above this number do not count toward a team’s goals for and against.',
    }),
    forfeitScore: whole('A forfeit is won by', [1, 99, 'goals'], 5),
    ranking: list('Ranking', criteria.length, choice('Ranked by', criteria), {
      help: 'Teams that are level on one are ranked by the next. A coin toss comes last.',
      unset: 'the usual order',
      isCommaSeparated,
    }),
  },
  { help: 'How the desk ranks teams.' },
);
