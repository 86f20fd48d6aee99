import axe from 'axe-core';
import type { Page } from 'playwright/test';

const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** axe-core's WCAG 2.2 AA findings, a line each. */
export async function violationsOn(page: Page): Promise<string[]> {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate((runOnly) => window.axe.run({ runOnly }), tags);
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

/** The buttons, links and fields that are under 64 px either way. */
export function smallTargetsOn(page: Page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('button, a, input')]
      .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 64)
      .map((target) => target.outerHTML),
  );
}
