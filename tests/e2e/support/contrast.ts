import { PNG } from 'pngjs';
import type { Page } from 'playwright/test';
import { luminance } from '../../../src/shared/art/accent';

export function contrast(...colors: number[][]) {
  const [darker, lighter] = colors.map((color) => luminance(color) + 0.05).sort((a, b) => a - b);
  return lighter / darker;
}

/** A faint star behind a letter hides nothing. */
const NEGLIGIBLE_SHARE = 0.002;

/** The lines on the screen whose contrast with the pixels behind them is under 4.5 to 1. */
export async function hiddenLines(page: Page): Promise<string[]> {
  const lines = await page.evaluate(linesOnScreen);
  const style = '* { -webkit-text-fill-color: transparent !important }';
  const { data, width } = PNG.sync.read(await page.screenshot({ style }));
  if (lines.length === 0) return ['There is no text on the screen.'];

  return lines.flatMap(({ text, color, left, right, top, bottom }) => {
    const counts = new Map<number, number>();
    for (let y = top; y < bottom; y += 1) {
      for (let x = left; x < right; x += 1) {
        const pixel = data.readUIntBE(4 * (y * width + x), 3);
        counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
      }
    }
    const weak = [...counts]
      .filter(([pixel]) => contrast(color, [pixel >> 16, (pixel >> 8) & 255, pixel & 255]) < 4.5)
      .reduce((sum, [, count]) => sum + count, 0);
    const share = weak / ((right - left) * (bottom - top));
    return share > NEGLIGIBLE_SHARE ? `${(100 * share).toFixed(1)}% hidden: ${text}` : [];
  });
}

/** Runs in the page. */
function linesOnScreen() {
  // A canvas turns any CSS color into red, green and blue.
  const pen = new OffscreenCanvas(1, 1).getContext('2d');
  const lines = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { textContent: text, parentElement: parent } = texts.currentNode;
    if (!text.trim() || !parent.closest('[data-screenful]') || parent.closest('svg')) continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    for (const box of range.getClientRects()) {
      if (box.top < 0 || box.bottom > innerHeight) continue;
      const { color, fontSize } = getComputedStyle(parent);
      const [middle, half] = [(box.top + box.bottom) / 2, parseFloat(fontSize) * 0.42];
      pen.fillStyle = color;
      pen.fillRect(0, 0, 1, 1);
      const [left, right, top, bottom] = [box.left, box.right, middle - half, middle + half].map(
        Math.round,
      );
      lines.push({ text, color: [...pen.getImageData(0, 0, 1, 1).data], left, right, top, bottom });
    }
  }
  return lines;
}
