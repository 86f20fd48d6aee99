import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'playwright/test';
import { startWebHost } from '../../support/web-host/web-host';
import { succeed, type Options } from './commands';

/** A package has no node_modules, so this fails if a library for uploads is not bundled. */
export async function expectToPublish(protocol, program: string[], dataDir, options: Options) {
  const kiosk = [...program, '--data-dir', dataDir];
  let stopHost;
  try {
    const host = await startWebHost(protocol, (stop) => (stopHost = stop));
    const yaml = `title: Loon Cup\nwebsite:\n  url: ${host.siteUrl}\n`;
    writeFileSync(join(dataDir, 'tournament.yaml'), yaml);
    const stored = await succeed([...kiosk, '--set-host', host.url], {
      ...options,
      input: host.password,
    });
    expect(stored.stdout).not.toContain('Warning');
    await succeed([...kiosk, '--publish'], options);
    expect(await (await fetch(`${host.siteUrl}/`)).text()).toContain('Loon Cup');
  } finally {
    await stopHost?.();
  }
}
