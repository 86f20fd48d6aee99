import { parseContent } from '../../../../src/formats/yaml/reader/parse';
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
  });
}

/** Each change and its consequences, then the warnings. */
export const linesOf = ({ changes, warnings }) => [
  ...changes.flatMap(({ text, consequences }) => [text, ...consequences]),
  ...warnings,
];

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
