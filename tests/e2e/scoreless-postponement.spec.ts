import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, staffAt, test } from './support/staff';

const folder = join(import.meta.dirname, '../fixtures/schedules/family-day');

for (const kiosk of ['running', 'off'])
  test(`a day with no scores keeps its played games when the date changes with the kiosk ${kiosk}`, async ({
    launch,
    tempDir,
  }) => {
    const dataDir = tempDir();
    cpSync(folder, dataDir, { recursive: true });
    const yaml = readFileSync(join(folder, 'tournament.yaml'), 'utf8');
    const args = ['--route', '/admin', '--now', '2027-02-15T10:00'];
    let staff = await staffAt(await launch({ dataDir, yaml, args }));
    await staff.skipLogin();
    await staff.act({ type: 'import', file: join(dataDir, 'teams.csv') });
    await staff.act({
      type: 'import',
      file: join(dataDir, 'schedule.csv'),
      choices: { kind: 'schedule' },
    });

    if (kiosk === 'off') await staff.close();
    writeFileSync(join(dataDir, 'tournament.yaml'), yaml.replace('2027-02-15', '2027-02-22'));
    if (kiosk === 'off') {
      staff = await staffAt(await launch({ dataDir, args }));
      await staff.skipLogin();
    }
    await expect(staff.page.getByText('it is still on February 15, 2027')).toBeVisible();
    await staff.tap('Move the season');
    await staff.answer('Yes, played games keep their date');
    await expect(staff.dialog).toContainText(
      'The next game is on Monday, February 22, 2027, at 9:56 AM.',
    );
  });
