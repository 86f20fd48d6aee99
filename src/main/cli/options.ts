import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { Temporal } from 'temporal-polyfill';

import { refuse, type Refusal } from '../../shared/outcome';
import { isChromiumSwitch } from './chromium-switches';
import type { RehearsalStart } from '../clock';
import { fold, nearest } from '../../formats/spelling';

const flags = {
  'data-dir': { value: 'DIR', help: 'The folder that holds tournament.yaml' },
  setup: { help: 'Open Setup, to change the settings, the login and autostart' },
  windowed: { help: 'Open an ordinary window instead of filling the screen' },
  route: { value: 'PATH', help: 'Start on this page, such as /admin' },
  now: { value: 'TIME', help: 'Run the clock from this moment, such as 2027-02-13T10:05' },
  demo: { help: 'Show an invented game day, in a throwaway folder' },
  check: { help: 'Check tournament.yaml and exit' },
  'set-admin': { value: 'EMAIL', help: 'Store a new login; asks for the password' },
  'list-displays': { help: 'List the displays that Setup and tournament.yaml can name' },
  autostart: { value: 'on|off|status', help: 'Start the kiosk when this user logs in' },
  import: { value: 'FILE', help: 'Desk: read teams or results from a spreadsheet' },
  schedule: { value: 'FILE', help: 'Desk: make a spreadsheet of games the schedule' },
  kind: { value: 'teams|results', help: 'Import: say what the file lists' },
  'header-rows': { value: 'ROWS', help: "Import: the rows of the columns' names, such as 1,2" },
  column: {
    value: 'MEANING=HEADER',
    help: 'Import: say what a column holds, or that none does',
    repeats: true,
  },
  value: {
    value: 'WORD=MEANING',
    help: 'Import: say what a word means, or answer a question',
    repeats: true,
  },
  sheet: { value: 'NAME', help: "Import: the workbook's sheet to read" },
  times: { help: "Import: move games to the file's times and sheets" },
  draw: { help: 'Desk: make and publish the draw' },
  export: { value: 'DIR', help: 'Desk: write teams.csv, schedule.csv and standings.csv' },
  'export-site': { value: 'DIR', help: 'Write the tournament as a web site' },
  'set-host': {
    value: 'URL',
    help: 'Store the web host, as sftp://user@host/folder or ftps://...; asks for the password',
  },
  publish: { help: 'Upload what has changed in the web site, once' },
  version: { help: 'Print the version' },
  help: { help: 'Print this text' },
} as const satisfies Record<string, { value?: string; help: string; repeats?: true }>;

type Flag = keyof typeof flags;
type FlagValue<Spec> = Spec extends { repeats: true }
  ? string[]
  : Spec extends { value: string }
    ? string
    : true;
type GivenFlags = { [Name in Flag]?: FlagValue<(typeof flags)[Name]> };

/** The flags as given, with the data folder settled and --now understood. */
export type CliOptions = Omit<GivenFlags, 'data-dir' | 'now'> & {
  dataDir: string;
  now?: RehearsalStart;
};

export function helpText(): string {
  const rows = Object.entries(flags).map(([name, flag]) => {
    const usage = 'value' in flag ? `--${name} ${flag.value}` : `--${name}`;
    return `  ${usage.padEnd(27)}${flag.help}`;
  });
  return ['Usage: pond-hockey-kiosk [flags]', '', ...rows].join('\n');
}

export function parseOptions(
  args: string[],
  defaultDataDir: string,
): { ok: true; options: CliOptions } | Refusal {
  const given: Record<string, string | string[] | true> = {};
  for (const token of tokenize(args)) {
    if (token.kind !== 'option') continue;
    const name = token.name === 'h' ? 'help' : token.name;
    if (!isFlag(name)) {
      const meant = nearest(name, Object.keys(flags));
      if (isChromiumSwitch(name) && fold(name) !== fold(meant ?? '')) continue;
      const advice = meant ? `Did you mean --${meant}?` : 'Run with --help to list the flags.';
      return refuse(`There is no flag ${token.rawName}. ${advice}`);
    }
    const flag = flags[name];
    if ('value' in flag && (!token.value || token.value.startsWith('--'))) {
      return refuse(`--${name} needs a value: --${name} ${flag.value}`);
    }
    if (!('value' in flag) && token.value !== undefined) return refuse(`--${name} takes no value.`);
    const earlier = given[name];
    if ('repeats' in flag)
      given[name] = [...(Array.isArray(earlier) ? earlier : []), token.value ?? ''];
    else given[name] = token.value ?? true;
  }
  const stray =
    ['column', 'value', 'sheet', 'header-rows'].find((name) => name in given && !given.schedule) ??
    ['kind', 'times'].find((name) => name in given);
  if (stray && !given.import) return refuse(`--${stray} goes with --import FILE.`);
  if (given.schedule && given.draw) return refuse('Give --schedule or --draw, but not both.');

  const { 'data-dir': dataDir = defaultDataDir, now: typedNow, ...rest } = given as GivenFlags;
  const now = typedNow === undefined ? undefined : parseRehearsalStart(typedNow);
  if (now === null) return refuse(`--now takes a time at the rink, such as 2027-02-13T10:05.`);
  return { ok: true, options: { ...rest, dataDir: resolve(dataDir), now } };
}

function tokenize(args: string[]): NonNullable<ReturnType<typeof parseArgs>['tokens']> {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, flag]) => [
      name,
      { type: 'value' in flag ? 'string' : 'boolean' } as const,
    ]),
  );
  return parseArgs({ args, options, strict: false, tokens: true }).tokens;
}

function isFlag(name: string): name is Flag {
  return Object.hasOwn(flags, name);
}

function parseRehearsalStart(text: string): RehearsalStart | null {
  // Temporal would drop an offset such as -05:00 without a word.
  if (!/^\d{4}-\d\d-\d\d([T ]\d\d:\d\d(:\d\d)?)?$/.test(text)) return null;
  try {
    const moment = Temporal.PlainDateTime.from(text);
    const time = moment.hour * 60 + moment.minute;
    return { date: moment.toPlainDate().toString(), time, second: moment.second };
  } catch {
    return null;
  }
}
