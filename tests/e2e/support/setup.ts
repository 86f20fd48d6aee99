import type { Locator, Page } from 'playwright/test';
import { formatDate, MONTHS } from '../../../src/tournament/calendar';
import { expect } from './kiosk';

/** Works the Setup window as an organizer does, by the labels that they see. */
export function setupForm(page: Page) {
  const exact = true;
  const field = (name: string, within: Page | Locator = page) =>
    within.getByRole('textbox', { name, exact });
  const group = (name: string, within: Page | Locator = page) =>
    within.getByRole('group', { name, exact });
  const region = (name: string) => page.getByRole('region', { name, exact });
  const press = (name: string | RegExp, within: Page | Locator = page) =>
    within.getByRole('button', { name, exact }).last().click();

  async function fill(values: Record<string, unknown>, within: Page | Locator = page) {
    for (const [name, value] of Object.entries(values))
      await field(name, within).fill(String(value));
  }

  /** For a date in February 2027 or before, where the calendar opens. */
  async function pickDate(name: string, date: string) {
    await group(name).getByRole('button').first().click();
    const month = `${MONTHS[Number(date.slice(5, 7)) - 1]} ${date.slice(0, 4)}`;
    while ((await page.getByRole('dialog').locator('h3').textContent()) !== month)
      await press('Previous month');
    await press(formatDate(date));
  }

  async function save() {
    await press('Save');
    await expect(status).toHaveText(/^Saved\./);
  }

  const status = page.locator('footer').getByRole('status');
  const goTo = (name: string) => press(name, page.getByRole('navigation'));
  return { field, group, region, press, fill, pickDate, save, status, goTo };
}
