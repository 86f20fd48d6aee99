import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { avoidWhiteFlash } from '../../../../src/main/windows/background';
import { tempDir } from '../temp-dir';

beforeEach(() => {
  vi.stubEnv('GTK_THEME', 'Adwaita');
  vi.stubEnv('GTK_DATA_PREFIX', undefined);
});
afterEach(() => void vi.unstubAllEnvs());

describe.runIf(process.platform === 'linux')('the theme under a new window', () => {
  test('is the night sky, where GTK looks for it', () => {
    avoidWhiteFlash(tempDir());
    const { GTK_DATA_PREFIX, GTK_THEME } = process.env;
    const path = join(GTK_DATA_PREFIX, 'share/themes', GTK_THEME, 'gtk-3.0/gtk.css');
    expect(readFileSync(path, 'utf8')).toContain('background-color: #07142b');
  });

  test('is a whole one when there is a title bar to draw', () => {
    avoidWhiteFlash(tempDir(), true);
    expect(process.env.GTK_THEME).toBe('Adwaita:dark');
  });

  test('is still dark when nothing can be written', () => {
    const notAFolder = join(tempDir(), 'file');
    writeFileSync(notAFolder, '');
    avoidWhiteFlash(notAFolder);
    expect(process.env.GTK_THEME).toBe('Adwaita:dark');
  });
});
