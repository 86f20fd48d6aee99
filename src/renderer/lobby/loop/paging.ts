/** The vertical extent of a line of text or a picture. */
export interface Band {
  top: number;
  bottom: number;
}

/**
 * The offsets at which to stop, so that each band is whole inside `view` at one of them.
 * `view` is the part of the screen within the margins, and `furthest` the last offset allowed.
 */
export function pageOffsets(bands: Band[], view: Band, furthest: number): number[] {
  const offsets = [0];
  let offset = 0;
  for (const band of bands.toSorted((a, b) => a.top - b.top)) {
    const next = Math.min(band.top - view.top, furthest);
    if (band.bottom <= offset + view.bottom || next <= offset) continue;
    offset = next;
    offsets.push(offset);
  }
  return offsets;
}
