// Run as a process of its own, to be killed or to run out of disk. Saves one title after another.
import { SettingsFile } from '../../../../src/main/settings/settings-file';

const file = new SettingsFile(process.argv[2]);
for (let count = 1; ; count++) {
  const { draft, version } = file.open();
  file.save(
    Object.assign(draft, { title: `Cup ${process.pid}-${count}`, footer: 'Ice. '.repeat(50) }),
    version,
  );
  console.log(count);
}
