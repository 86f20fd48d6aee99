import { isSameName } from '../../../tournament/names';

/** The number of the sheet of ice that a cell names, such as "2", "Rink 2" or "Creek". Or NaN. */
export function sheetNamedIn(text: string, sheetNames: string[] = []): number {
  const index = sheetNames.findIndex((name) => isSameName(name, text));
  // A bare number is what the desk exports, even if another sheet has it for a name.
  if (index >= 0 && !/^\d+$/.test(text)) return index + 1;
  return Number(/^\D*(\d\d?)([.,]0+)?(E\+0+)?$/.exec(text.normalize('NFKC'))?.[1]);
}
