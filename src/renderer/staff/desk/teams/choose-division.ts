import type { Division, DivisionId } from '../../../../tournament/division';
import type { ActionRunner } from '../action-runner';
import type { DialogContent } from '../dialog';

/** Asks for one of the divisions that the settings list. Undefined if staff go back. */
export async function chooseDivision(
  choose: ActionRunner['choose'],
  divisions: Division[],
  words: Pick<DialogContent, 'heading' | 'lines'>,
): Promise<DivisionId | undefined> {
  const listed = divisions.filter(({ isUnlisted }) => !isUnlisted);
  // By index, since an object would put a division called "35" first.
  const choices = Object.fromEntries(listed.map(({ name }, index) => [index, name]));
  const choice = await choose({ ...words, choices });
  return choice === null ? undefined : listed[Number(choice)]?.id;
}
