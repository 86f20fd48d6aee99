import { readFileSync } from 'node:fs';
import { parseContent } from '../../../src/formats/yaml/reader/parse';
import { formatTime } from '../../../src/tournament/calendar';
import { entryOf } from '../../../src/tournament/own-schedule/entries';
import { at, testDesk } from '../main/desk/support';

export const fixture = (event, name) =>
  readFileSync(new URL(`../../fixtures/schedules/${event}/${name}`, import.meta.url), 'utf8');

/** A desk with those settings, and short cuts for schedules. A file is its text or its lines. */
export function deskWith(yaml) {
  const desk = testDesk();
  const { content, problems } = parseContent(yaml);
  if (!content) throw new Error(JSON.stringify(problems));
  desk.content = content;
  const action = (file, answers = {}) => ({
    ...desk.file(Array.isArray(file) ? file.join('\n') : file, 'schedule.csv'),
    choices: {
      kind: 'schedule',
      decisions: Object.entries(answers).map(([about, choice]) => ({ about, choice })),
    },
  });
  const between = (home, away) =>
    desk.day().games.find((game) => game.home.name === home && game.away.name === away);
  return Object.assign(desk, {
    between,
    preview: (file, answers) => desk.must('preview-import', action(file, answers)),
    take: (file, answers) => desk.must('import', action(file, answers)),
    attempt: (file, answers) => desk.send('import', { ...action(file, answers), confirmed: true }),
    errors: async (file) => (await desk.preview(file)).badRows.map(({ text }) => text),
    labeled: (label) => desk.day().games.find((game) => game.label === label),
    setClock: (time) => (desk.now = { date: desk.content.date, time: at(time) }),
    score: ({ id }, home, away) => desk.must('score', { game: id, home, away }),
    /** The fields of a `save-game` that changes only these. */
    edit(game, changes) {
      const { id, ...fields } = entryOf(game, desk.day().games);
      return { game: id, ...fields, ...changes };
    },
    /** "9:30 AM 25 min 1: Canoes vs Counselors" for each game. */
    list: () =>
      desk
        .day()
        .games.map(
          ({ start, minutes, sheet, home, away }) =>
            `${formatTime(start)} ${minutes} min ${sheet}: ${home.name} vs ${away.name}`,
        ),
  });
}

/** One of the two real events, with its teams entered and no schedule yet. */
export async function entered(event) {
  const desk = deskWith(fixture(event, 'tournament.yaml'));
  await desk.mustImport(fixture(event, 'teams.csv'));
  return Object.assign(desk, { schedule: fixture(event, 'schedule.csv') });
}

export async function scheduled(event) {
  const desk = await entered(event);
  await desk.take(desk.schedule);
  return desk;
}

/** One division on two sheets, with no teams yet. */
export const openDesk = (more = '') =>
  deskWith(
    `title: Open\ndate: 2027-02-13\ndesk: on\ndivisions:\n  - name: Open\nschedule:\n  sheets: 2\n${more}`,
  );

export const section = ({ sections }, heading) =>
  sections.filter((one) => one.heading.startsWith(heading)).flatMap(({ lines }) => lines);

export const openQuestions = ({ questions }) =>
  questions.filter(({ options }) => !options.some((one) => one.isChosen)).map(({ text }) => text);
