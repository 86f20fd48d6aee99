import { parseContent } from '../../../../src/formats/yaml/reader/parse';
import { isOpen } from '../../../../src/shared/imports';
import { testDesk } from '../../main/desk/support';

/** A desk with short cuts for imports. `size` Tomcat teams and four Tugboat ones are drawn. */
export async function importDesk(size = 0) {
  const desk = testDesk();
  if (size > 0) await desk.draw(size);
  const action = (contents, choices) => ({
    ...desk.file(Array.isArray(contents) ? contents.join('\n') : contents),
    choices,
  });
  return Object.assign(desk, {
    preview: (contents, choices) => desk.must('preview-import', action(contents, choices)),
    take: (contents, choices) => desk.must('import', action(contents, choices)),
    refusal: async (contents, choices) =>
      (await desk.send('import', action(contents, choices))).message,
    teams: () => desk.snapshot().staff.teams,
    /** Taps these answers to the open questions in turn, as staff do, and returns the choices. */
    async answering(contents, ...labels) {
      const choices = { columns: [], decisions: [] };
      for (const label of labels) {
        const report = await desk.must('preview-import', action(contents, choices));
        const question = report.questions.find(isOpen);
        const option = question?.options.find((one) => one.label === label);
        if (!option) throw new Error(`No "${label}" for ${JSON.stringify(question)}`);
        const { columns = [], decisions = [], ...rest } = option.choices;
        choices.columns.push(...columns);
        choices.decisions.push(...decisions);
        Object.assign(choices, rest);
      }
      return choices;
    },
  });
}

/** Each change and its consequences, then the warnings. */
export const linesOf = ({ changes, warnings }) => [
  ...changes.flatMap(({ text, consequences }) => [text, ...consequences]),
  ...warnings,
];

/** The texts of the questions that have no answer yet. */
export const asked = ({ questions }) => questions.filter(isOpen).map(({ text }) => text);

export const meaningsOf = ({ columns }) => columns.map(({ meaning }) => meaning);

/** A desk of another tournament than the sample. */
export async function deskFor(yaml) {
  const desk = await importDesk();
  const { content, problems } = parseContent(yaml);
  if (!content) throw new Error(JSON.stringify(problems));
  desk.content = content;
  return desk;
}

export const textsOf = (lines) => lines.map(({ text }) => text);

/** Choices with one decision about each of these ids or subjects. */
export const deciding = (choice, ...abouts) => ({
  decisions: abouts.map((about) => ({ about, choice })),
});
