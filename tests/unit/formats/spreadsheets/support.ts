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
