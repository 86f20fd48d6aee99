import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { protocols } from '../support/web-host/web-host';
import { succeed } from './support/commands';
import { test } from './support/installers';
import { expectToPublish } from './support/publishing';

for (const protocol of protocols) {
  test(`the unpacked tar.gz publishes by ${protocol}`, async ({ dist, newFolder }) => {
    const folder = newFolder();
    await succeed(['tar', '-xzf', dist.tarball, '-C', folder]);
    const program = [
      join(folder, readdirSync(folder)[0], 'pond-hockey-kiosk'),
      ...(process.getuid() === 0 ? ['--no-sandbox'] : []),
    ];
    const env = { XDG_CACHE_HOME: newFolder(), XDG_CONFIG_HOME: newFolder() };
    await expectToPublish(protocol, program, newFolder(), { env });
  });
}
