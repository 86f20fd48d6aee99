import { expect, type Locator, type Page } from 'playwright/test';
import { keyboardLayers } from '../../../src/shared/keyboard-layout';

const layerKeys = {
  lower: [],
  upper: ['Shift'],
  symbols: ['Symbols #+='],
  accents: ['Accents àé'],
  upperAccents: ['Accents àé', 'Shift'],
};

/** The kiosk drops a second tap that comes sooner than this and closer than that. */
const BOUNCE = { ms: 450, px: 45 };

/** Real touch events, with no mouse and no keys. */
export async function fingerOn(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const keyboard = page.getByRole('group', { name: 'On-screen keyboard' });
  const press = (name: string) => tap(keyboard.getByRole('button', { name, exact: true }));

  let last = { x: 0, y: 0, at: 0 };

  async function tapAt(x: number, y: number) {
    if (Math.hypot(x - last.x, y - last.y) < BOUNCE.px) {
      await page.waitForTimeout(Math.max(0, last.at + BOUNCE.ms - Date.now()));
    }
    await touch('touchStart', { x, y });
    await touch('touchEnd');
    last = { x, y, at: Date.now() };
  }

  async function tap(target: Locator) {
    await expect(target).toBeEnabled();
    const { x, y } = await target.evaluate((element) => {
      element.scrollIntoView({ block: 'nearest' });
      const box = element.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    });
    await tapAt(x, y);
  }

  /** Taps a field, then the on-screen keyboard's keys. */
  async function type(field: Locator, text: string) {
    await tap(field);
    for (const character of text) {
      const [layer = 'lower'] =
        Object.entries(keyboardLayers).find(([, rows]) => rows.join('').includes(character)) ?? [];
      for (const key of layerKeys[layer]) await press(key);
      await press(character === ' ' ? 'Space' : character);
      for (const key of layerKeys[layer]) if (key !== 'Shift') await press(key);
    }
  }

  /** Moves each finger from its first point to its second. */
  async function drag(...fingers: [[number, number], [number, number]][]) {
    const at = (part) =>
      fingers.map(([[x, y], [toX, toY]], id) => ({
        id,
        x: x + (toX - x) * part,
        y: y + (toY - y) * part,
      }));
    await touch('touchStart', ...at(0));
    for (let step = 1; step <= 10; step += 1) await touch('touchMove', ...at(step / 10));
    await touch('touchEnd');
  }

  async function holdCornerForAdmin() {
    await expect(page.locator('section').first()).toBeAttached();
    await touch('touchStart', { x: 30, y: 30 });
    await expect(page.getByLabel('Password')).toBeVisible();
    await touch('touchEnd');
  }

  async function logIn(email = 'admin@example.com', password = 'pond-hockey') {
    await type(page.getByLabel('Email'), email);
    await type(page.getByLabel('Password'), password);
    await tap(page.getByRole('button', { name: 'LOGIN' }));
  }

  return { touch, tap, tapAt, type, press, drag, keyboard, holdCornerForAdmin, logIn };
}
