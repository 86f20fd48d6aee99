import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { protocols, startWebHost } from '../support/web-host/web-host';
import { succeed } from './support/commands';
import { test } from './support/installers';
import { expect } from './support/lobby-pc';

// The .deb holds the same program. It has no node_modules, so this fails if a library is not bundled.
for (const protocol of protocols) {
  test(`the unpacked tar.gz publishes by ${protocol}`, async ({ dist, newFolder }) => {
    const [folder, dataDir] = [newFolder(), newFolder()];
    await succeed(['tar', '-xzf', dist.tarball, '-C', folder]);
    const program = join(folder, readdirSync(folder)[0], 'pond-hockey-kiosk');
    const kiosk = [
      program,
      ...(process.getuid() === 0 ? ['--no-sandbox'] : []),
      '--data-dir',
      dataDir,
    ];
    const env = { XDG_CACHE_HOME: newFolder(), XDG_CONFIG_HOME: newFolder() };

    let stopHost;
    try {
      const host = await startWebHost(protocol, (stop) => (stopHost = stop));
      const yaml = `title: Loon Cup\nwebsite:\n  url: ${host.siteUrl}\n`;
      writeFileSync(join(dataDir, 'tournament.yaml'), yaml);
      const stored = await succeed([...kiosk, '--set-host', host.url], {
        env,
        input: host.password,
      });
      expect(stored.stdout).not.toContain('Warning');
      await succeed([...kiosk, '--publish'], { env });
      expect(await (await fetch(`${host.siteUrl}/`)).text()).toContain('Loon Cup');
    } finally {
      await stopHost?.();
    }
  });
}
