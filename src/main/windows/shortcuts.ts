import type { WebContents } from 'electron';
import { quit } from '../recovery/quit';

const isMac = process.platform === 'darwin';
const chord = `${isMac ? 'Cmd' : 'Ctrl'}+Shift`;

export const shortcutsText = `Shortcuts:
  ${chord}+A   Admin
  ${chord}+N   The 404 page
  ${'Esc'.padEnd(chord.length + 2)}   Back to the loop
  ${chord}+Q   Quit`;

/** The page handles the other shortcuts. This one must work when the page hangs. */
export function quitOnShortcut(page: WebContents): void {
  page.on('before-input-event', (_event, input) => {
    const held = (isMac ? input.meta : input.control) && input.shift && !input.alt;
    // A layout with no Latin letters still has a key where Q would be.
    const isQ = /^[a-z]$/i.test(input.key) ? /q/i.test(input.key) : input.code === 'KeyQ';
    if (input.type === 'keyDown' && held && isQ) setImmediate(quit);
  });
}
