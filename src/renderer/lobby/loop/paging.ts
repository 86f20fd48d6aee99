/** The vertical extent of a line of text or a picture. */
export interface VerticalExtent {
  top: number;
  bottom: number;
}

/**
 * The offsets at which to stop, so that each extent is whole inside `view` at one of them.
 * `view` is the part of the screen within the margins, and `furthest` the last offset allowed.
 */
export function pageOffsets(
  extents: VerticalExtent[],
  view: VerticalExtent,
  furthest: number,
): number[] {
  const offsets = [0];
  let offset = 0;
  for (const extent of extents.toSorted((a, b) => a.top - b.top)) {
    const next = Math.min(extent.top - view.top, furthest);
    if (extent.bottom <= offset + view.bottom || next <= offset) continue;
    offset = next;
    offsets.push(offset);
  }
  return offsets;
}
