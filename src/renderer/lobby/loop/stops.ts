import type { OrderedStop } from './next-stop';
import { pageOffsets, type VerticalExtent } from './paging';
import { countWords } from './rest-time';

/** A place where the loop rests. */
export interface Stop extends OrderedStop {
  screenful: HTMLElement;
  /** Counts from 0 within a screenful that is taller than the screen. */
  page: number;
  top: number;
  /** Other screenfuls of its section matter more now, as coming rounds do beside played ones. */
  isSecondary: boolean;
}

/** Text scales to try. Only a scene, which cannot be paged, goes below `LEAST_FIT_BEFORE_PAGING`. */
const FITS = [1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.52, 0.44, 0.36, 0.28, 0.2];
const LEAST_FIT_BEFORE_PAGING = 0.6;

/** With `changes`, only the screenfuls that they touch are fitted again: a page may have sixty. */
export function measureStops(root: HTMLElement, changes?: MutationRecord[]): Stop[] {
  const screenfuls = [...root.querySelectorAll<HTMLElement>('[data-screenful]')];
  // A cross-fade moves some of them, and does so again before the next frame. `stopsIn` pads others.
  for (const { style } of screenfuls) style.translate = style.borderBottom = '';
  const changed = changes?.map(({ target }) => target);
  const unfitted = screenfuls.filter(
    (screenful) =>
      !screenful.style.getPropertyValue('--fit') ||
      (changed?.some((node) => screenful.contains(node)) ?? true),
  );
  for (const { dataset } of unfitted) delete dataset.paged;
  shrinkToFit(unfitted);
  return screenfuls.flatMap(stopsIn);
}

/** Steps down through the sizes together, so the page is laid out once per size. */
function shrinkToFit(screenfuls: HTMLElement[]): void {
  let crowded = screenfuls;
  for (const fit of FITS) {
    for (const { style } of crowded) style.setProperty('--fit', String(fit));
    crowded = crowded.filter((screenful) => overflowOf(screenful) > 0);
    if (fit !== LEAST_FIT_BEFORE_PAGING) continue;
    // Once it has to be paged, it may as well be at full size.
    for (const { style, dataset } of crowded.filter((screenful) => !isScene(screenful))) {
      style.setProperty('--fit', '1');
      dataset.paged = '';
    }
    crowded = crowded.filter(isScene);
  }
}

function isScene({ dataset }: HTMLElement): boolean {
  return 'scene' in dataset;
}

/** At scale factors like 1.25 heights are fractional, so a pixel or so counts as none. */
function overflowOf(screenful: HTMLElement): number {
  const overflow = screenful.getBoundingClientRect().height - innerHeight;
  return overflow > 1.5 ? overflow : 0;
}

function stopsIn(screenful: HTMLElement): Stop[] {
  const section = screenful.closest('section, footer')?.id ?? '';
  const top = screenful.getBoundingClientRect().top + scrollY;
  const words = countWords(screenful.innerText);
  const overflow = isScene(screenful) ? 0 : overflowOf(screenful);
  const offsets = overflow ? pageOffsets(extentsIn(screenful), viewOf(screenful), overflow) : [0];
  const padding = (offsets.at(-1) ?? 0) - overflow;
  if (padding > 0) screenful.style.borderBottom = `${Math.ceil(padding)}px solid transparent`;
  return offsets.map((offset, page) => ({
    screenful,
    page,
    section,
    isOnRequest: screenful.closest('[data-on-request]') !== null,
    isSecondary: 'onRequest' in screenful.dataset,
    recursWithin: Number(screenful.closest('section')?.dataset.recurs) || undefined,
    hasQrCode: screenful.querySelector('[data-qr-code]') !== null,
    seconds: Number(screenful.dataset.seconds) / offsets.length || undefined,
    top: top + offset,
    words: words / offsets.length,
  }));
}

function viewOf(screenful: HTMLElement): VerticalExtent {
  const { paddingTop, paddingBottom } = getComputedStyle(screenful);
  const heading = screenful.querySelector<HTMLElement>('[data-heading]')?.offsetHeight ?? 0;
  return { top: parseFloat(paddingTop) + heading, bottom: innerHeight - parseFloat(paddingBottom) };
}

function extentsIn(screenful: HTMLElement): VerticalExtent[] {
  // A page starts at a row's top, and not at the first of its lines that does not fit.
  const wholes = [...screenful.querySelectorAll('svg, li, tr')];
  const boxes = wholes.map((whole) => whole.getBoundingClientRect());
  const texts = document.createTreeWalker(screenful, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    if (texts.currentNode.parentElement?.closest('[data-heading]')) continue;
    range.selectNodeContents(texts.currentNode);
    boxes.push(...range.getClientRects());
  }
  const origin = screenful.getBoundingClientRect().top;
  return boxes.map(({ top, bottom }) => ({ top: top - origin, bottom: bottom - origin }));
}
