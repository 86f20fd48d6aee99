/** One part of a new text: words of its own, or the old text from one offset up to another. */
export type Edit = string | [from: number, to: number];

export function applyEdits(old: string, edits: Edit[]): string {
  return edits.map((edit) => (typeof edit === 'string' ? edit : old.slice(...edit))).join('');
}

/**
 * Describes a JSON text by what it shares with an older one. It compares text and not values, so it
 * keeps the order of keys, and needs no change when the season gains a field.
 */
export function editsBetween(old: string, text: string): Edit[] {
  const offsets = offsetsOfUniquePieces(old);
  const edits: Edit[] = [];
  for (const piece of piecesOf(text)) {
    const last = edits.at(-1);
    const offset = offsets.get(piece);
    if (Array.isArray(last) && old.startsWith(piece, last[1])) last[1] += piece.length;
    else if (offset !== undefined) edits.push([offset, offset + piece.length]);
    else if (typeof last === 'string') edits[edits.length - 1] = last + piece;
    else edits.push(piece);
  }
  return edits;
}

/** A copy starts only at a piece that occurs once, such as an id, so that it is the right one. */
function offsetsOfUniquePieces(text: string): Map<string, number | undefined> {
  const offsets = new Map<string, number | undefined>();
  let offset = 0;
  for (const piece of piecesOf(text)) {
    offsets.set(piece, offsets.has(piece) ? undefined : offset);
    offset += piece.length;
  }
  return offsets;
}

function piecesOf(json: string): string[] {
  return json.split(/(?=,)/);
}
