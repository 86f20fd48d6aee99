import type { Page } from 'playwright/test';
import { atEachStop } from './landing';

export const sizes = [
  { width: 1280, height: 720 },
  { width: 1280, height: 800 },
  { width: 1920, height: 1080 },
  { width: 3840, height: 2160 },
  { width: 1080, height: 1920 },
];

/** Goes round the loop and lists text that is too small, overlaps, or is never shown whole. */
export async function layoutFaults(page: Page): Promise<string[]> {
  const faults = new Set<string>();
  let unseen: string[] | undefined;
  await atEachStop(page, async () => {
    const found = await page.evaluate(inspectScreen);
    found.faults.forEach((fault) => faults.add(fault));
    unseen = found.notWhole.filter((line) => unseen?.includes(line) ?? true);
  });
  return [...faults, ...unseen.map((line) => `never whole: ${line}`)];
}

/** Runs in the page. */
function inspectScreen() {
  const scale = Math.max(innerWidth, innerHeight) / 1920;
  // A TV crops about 2.5% of each edge.
  const [marginX, marginY] = [innerWidth * 0.025, innerHeight * 0.025];
  const strip = document.querySelector('[data-strip]');
  const stripPart = [...(strip?.children ?? [])].findLast((part) => !part.matches('.invisible'));
  const stripBottom = stripPart?.getBoundingClientRect().bottom ?? marginY;
  const foot = document.querySelector('[aria-label^="Screen "]').parentElement;
  const footTop = foot.getBoundingClientRect().top;
  const [faults, notWhole, shown] = [[], [], []];
  if (document.documentElement.scrollWidth > innerWidth) faults.push('scrolls sideways');

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = 0; texts.nextNode(); node += 1) {
    const { textContent: text, parentElement: parent } = texts.currentNode;
    if (!text.trim() || parent.closest('svg, [data-strip] .invisible')) continue;
    const size = parseFloat(getComputedStyle(parent).fontSize);
    if (size < 27.95 * scale) faults.push(`${size} px: ${text}`);
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const holder = parent.closest('li, article, button, [data-screenful]')?.getBoundingClientRect();

    for (const [line, box] of [...range.getClientRects()].entries()) {
      // A line's box is taller than its letters.
      const middle = (box.top + box.bottom) / 2;
      const ink = {
        text,
        left: box.left,
        right: box.right,
        top: middle - size * 0.42,
        bottom: middle + size * 0.42,
      };
      if (ink.left < marginX || ink.right > innerWidth - marginX)
        faults.push(`in the margin: ${text}`);
      if (holder && ink.right > holder.right + 1) faults.push(`spills out: ${text}`);
      // The heading of a paged screenful stays in place, and covers what scrolls under it.
      const heading = parent.closest('[data-paged]')?.querySelector('[data-heading]');
      const cover = heading?.contains(parent) ? 0 : (heading?.getBoundingClientRect().bottom ?? 0);
      const top = strip?.contains(parent) ? marginY : Math.max(stripBottom, cover);
      const bottom = foot.contains(parent) ? innerHeight - marginY : footTop;
      if (ink.top >= top && ink.bottom <= bottom) shown.push(ink);
      else notWhole.push(`${node}.${line} ${text}`);
    }
  }

  for (const [index, a] of shown.entries()) {
    for (const b of shown.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`overlap: ${a.text} / ${b.text}`);
    }
  }
  return { faults, notWhole };
}
