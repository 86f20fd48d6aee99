import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const NIGHT_SKY = '#07142b';
const STYLE = `* { background-color: ${NIGHT_SKY}; color: white; }`;

/**
 * X11 fills a new window with GTK's background until Chromium paints, so the theme must be dark.
 * A fullscreen kiosk shows nothing else of GTK, and a theme of one line is much quicker to load than
 * a whole one. Must run before Electron is ready.
 */
export function avoidWhiteFlash(profileDir: string, hasTitleBar = false): void {
  if (process.platform !== 'linux') return;
  const isOwn = !hasTitleBar && writeTheme(join(profileDir, 'share/themes/Night'));
  process.env.GTK_THEME = isOwn ? 'Night' : 'Adwaita:dark';
  if (isOwn) process.env.GTK_DATA_PREFIX = profileDir;
}

function writeTheme(folder: string): boolean {
  try {
    for (const version of ['gtk-3.0', 'gtk-4.0']) {
      mkdirSync(join(folder, version), { recursive: true });
      writeFileSync(join(folder, version, 'gtk.css'), STYLE);
    }
    return true;
  } catch {
    return false;
  }
}
