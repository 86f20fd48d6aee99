import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import sample from '../../../../resources/tournament.yaml?raw';
import { describeProblem } from '../../../../src/main/settings/load';
import { parseContent } from '../../../../src/formats/yaml/reader/parse';

export { sample };

export function contentOf(text: string) {
  const { content, problems } = parseContent(text);
  expect(problems).toEqual([]);
  return content;
}

export function messagesOf(text: string) {
  const { content, problems } = parseContent(text);
  expect(content).toBeNull();
  return problems.map(describeProblem);
}

/** A file with a title and one more setting, which is on line 2, or on line 3 in a section. */
export function fileWith(path: string, typed: string) {
  return `title: Cup\n${path.replace('.', ':\n  ')}: ${typed}\n`;
}

export function valueOf(path: string, typed: string) {
  return path.split('.').reduce((value, key) => value[key], contentOf(fileWith(path, typed)));
}

export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'kiosk-content-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  return folder;
}
