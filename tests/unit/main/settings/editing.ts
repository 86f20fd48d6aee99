import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { SettingsEditor } from '../../../../src/main/settings/editor';
import { folderWith } from './support';

const log = { info() {}, warn() {}, error() {} };
const clock = { now: () => Date.parse('2026-10-05T18:00Z') };

export function editorOn(dataDir, drives = []) {
  const editor = new SettingsEditor({ dataDir, log, clock, drives: async () => drives });
  const path = join(dataDir, 'tournament.yaml');
  const run = (action) => editor.run(action);
  const value = async (action) => {
    const outcome = await run(action);
    expect(outcome).toMatchObject({ ok: true });
    return outcome.value;
  };
  const open = () => value({ type: 'open' });
  async function save(changes, opened?) {
    const { draft, version } = opened ?? (await open());
    return run({ type: 'save', draft: { ...draft, ...changes }, version });
  }
  const check = async (changes) =>
    value({ type: 'check', draft: { ...(await open()).draft, ...changes } });
  return { dataDir, path, run, value, open, save, check, text: () => readFileSync(path, 'utf8') };
}
export const editorOf = (text, drives?) =>
  editorOn(folderWith({ 'tournament.yaml': text }), drives);
