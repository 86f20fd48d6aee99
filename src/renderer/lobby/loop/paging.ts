/** The vertical extent of a line of text or a picture. */
export interface VerticalExtent {
  top: number;
  bottom: number;
}

/**
 * The offsets at which to stop, so that each extent is whole inside `view` at one of them. `view` is
 * the part of the screen within the margins, and `overflow` the offset that brings the end into it.
 * The last page may go a little further, so that it does not start in the middle of a row.
 */
export function pageOffsets(
  extents: VerticalExtent[],
  view: VerticalExtent,
  overflow: number,
): number[] {
  const sorted = extents.toSorted((a, b) => a.top - b.top);
  const isBetweenRows = (at: number): boolean =>
    sorted.every(({ top, bottom }) => at <= top + 1 || at >= bottom - 1);
  const lastTop = sorted.find(({ top }) => top >= overflow + view.top && isBetweenRows(top))?.top;
  const furthest = lastTop === undefined ? overflow : lastTop - view.top;

  const offsets = [0];
  let offset = 0;
  for (const extent of sorted) {
    const next = Math.min(extent.top - view.top, furthest);
    if (extent.bottom <= offset + view.bottom || next <= offset) continue;
    offset = next;
    offsets.push(offset);
  }
  return offsets;
}
