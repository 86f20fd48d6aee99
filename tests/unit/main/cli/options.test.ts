import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { helpText, parseOptions } from '../../../../src/main/cli/options';

const parse = (...args: string[]) => parseOptions(args, '/default');

test('takes a value after a space or an equals sign', () => {
  expect(parse('.', '--data-dir', 'my rink', '--route=/admin', '--windowed').options).toEqual({
    dataDir: resolve('my rink'),
    route: '/admin',
    windowed: true,
  });
  expect(parse().options).toEqual({ dataDir: resolve('/default') });
});

test.each([
  '--no-sandbox',
  '--force-device-scale-factor=2',
  '--disable-gpu',
  '--v=1',
  '--window-size=800,600',
  '--user-data-dir=x',
  '--kiosk',
  // Windows' installer adds it after an upgrade.
  '--updated',
  '--inspect=0',
])('lets Chromium’s %s pass', (flag) => expect(parse(flag).ok).toBe(true));

test.each([
  [['--windwed'], 'There is no flag --windwed'],
  [['--window'], 'There is no flag --window. Did you mean --windowed?'],
  [['--auto-start', 'on'], 'Did you mean --autostart?'],
  [['--zamboni'], 'Run with --help'],
  [['--datadir', 'x'], 'There is no flag --datadir'],
  [['--data-dir'], '--data-dir needs a value'],
  [['--import', '--draw'], '--import needs a value'],
  [['--demo=yes'], '--demo takes no value'],
  [['--now', 'tomorrow'], '--now takes a time at the rink'],
  [['--now', '2027-02-30T10:05'], '--now takes a time at the rink'],
  [['--now', '2027-02-13T10:05-05:00'], '--now takes a time at the rink'],
])('refuses %j', (args, message) => {
  expect(parse(...args).message).toContain(message);
});

test('--now is a time on the rink’s clock', () => {
  expect(parse('--now', '2027-02-13T10:05').options.now).toEqual({
    date: '2027-02-13',
    time: 605,
    second: 0,
  });
});

test('--column and --value can be given many times, and only with --import', () => {
  const given = ['--column', 'Team=A', '--column', 'Paid=Fee?', '--value', 'Rec=Tugboat'];
  expect(parse('--import', 'a.csv', ...given).options).toMatchObject({
    column: ['Team=A', 'Paid=Fee?'],
    value: ['Rec=Tugboat'],
  });
  expect(parse(...given).message).toBe('--column goes with --import FILE.');
});

test('every flag in the help text is accepted', () => {
  const usages = helpText().match(/--[a-z-]+( [A-Za-z|=]+(?= {2}))?/g);
  expect(usages.length).toBeGreaterThan(10);
  for (const usage of usages) {
    expect(
      parse('--import', 'a.csv', ...usage.replace('TIME', '2027-02-13').split(' ')),
      usage,
    ).toMatchObject({
      ok: true,
    });
  }
});
