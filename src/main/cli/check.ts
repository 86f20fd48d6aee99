import { formatDate, tournamentDate, wallClock, type Instant } from '../../tournament/calendar';
import type { Content } from '../../shared/content';
import { typedCounts } from '../../shared/registration-counts';
import { refuse, type Outcome } from '../../shared/outcome';
import { allSettings } from '../../shared/settings/description';
import { division } from '../../shared/settings/format-settings';
import type { SectionSetting, Setting } from '../../shared/settings/setting';
import { NO_LOGIN_STORED } from '../../shared/login';
import { readLogin } from '../login/credentials';
import { deadlineWarnings } from '../settings/date-warnings';
import { contentPath, describeProblem, loadFolderSettings } from '../settings/load';
import { fitOfContent } from '../../formats/yaml/reader/fit';
import { describeFit } from '../../shared/settings/describe-fit';
import { spell, type SettingValue } from '../../formats/yaml/reader/values';

const LABEL_WIDTH = 32;

/** The text that --check prints. It writes nothing, so it is safe beside a running kiosk. */
export function checkContent(dataDir: string, now: Instant): Outcome<string> {
  const path = contentPath(dataDir);
  const { shown, problems } = loadFolderSettings(dataDir);
  const notes = problems.map(
    (problem) => `  ${problem.isWarning ? 'Warning: ' : ''}${describeProblem(problem)}`,
  );
  if (problems.some(({ isWarning }) => !isWarning) || !shown?.content) {
    const count = problems.length === 1 ? 'a problem' : `${problems.length} problems`;
    return refuse([`${path} has ${count}:`, '', ...notes].join('\n'));
  }
  const { content } = shown;
  const fit = fitOfContent(content);
  if (fit.overrun) notes.push(`  Warning: ${fit.overrun.cause} ${fit.overrun.fix}`);
  if (content.desk && !readLogin(dataDir)) notes.push(`  Warning: ${NO_LOGIN_STORED}`);
  const today = wallClock(now, content.timeZone).date;
  for (const { key, message } of deadlineWarnings(content, tournamentDate(content, today), today))
    notes.push(`  Warning: ${key}: ${message}`);
  const rows = settingRows(allSettings, asPrinted(content, now), '  ');
  rows.splice(
    rows.findIndex((each) => each.startsWith('  Date')) + 1,
    0,
    row('  Games', describeFit(fit)),
  );
  return {
    ok: true,
    value: [`${path} is good.`, '', ...rows, ...(notes.length > 0 ? ['', ...notes] : [])].join(
      '\n',
    ),
  };
}

function row(label: string, value: string): string {
  return `${label.padEnd(LABEL_WIDTH - 2)}  ${value}`;
}

/** The content with its date in words, and each division's counts in the division. */
function asPrinted(content: Content, now: Instant): object {
  const counts = typedCounts(content).divisions;
  const divisions = content.divisions.map((each, index) => ({ ...each, ...counts[index] }));
  return { ...content, divisions, date: describeDate(content, now) };
}

function settingRows({ settings }: SectionSetting, values: unknown, margin: string): string[] {
  return Object.entries(settings).flatMap(([name, setting]) => {
    const value = fieldOf(values, name);
    if (setting.isHidden) return [];
    // The other lists are summed up in a row, but a division's settings decide the games.
    if (setting === allSettings.settings.divisions)
      return (value as unknown[]).flatMap((item) => [
        `${margin}Division`,
        ...settingRows(division, item, `${margin}  `),
      ]);
    if (setting.kind !== 'section') {
      const words = describeValue(setting, value);
      return words ? row(margin + setting.label, words) : [];
    }
    const rows = settingRows(setting, value, `${margin}  `);
    return rows.length > 0 ? [margin + setting.label, ...rows] : [];
  });
}

function fieldOf(values: unknown, name: string): unknown {
  return (values as Record<string, unknown> | undefined)?.[name];
}

/** An item of a list is summed up by what it must have, as in "Alder Gulch (5 miles)". */
function describeValue(setting: Setting, value: unknown): string | undefined {
  if (setting.kind === 'list')
    return (
      (value as unknown[]).map((item) => describeValue(setting.item, item)).join(', ') ||
      (setting.unset ?? 'none')
    );
  if (setting.kind === 'section') {
    const [first, ...others] = Object.entries(setting.settings).flatMap(([name, each]) =>
      'isRequired' in each ? describeValue(each, fieldOf(value, name)) : [],
    );
    return others.length > 0 ? `${first} (${others.join(', ')})` : first;
  }
  if (value === undefined) return setting.unset;
  const spelled = spell(setting, value as SettingValue);
  if (setting.kind === 'number' && setting.unit)
    return `${spelled} ${value === 1 ? setting.unit.slice(0, -1) : setting.unit}`;
  return setting.kind === 'email' && spelled.endsWith('@example.com')
    ? `${spelled} (a sample address)`
    : spelled;
}

function describeDate(content: Content, now: Instant): string {
  const today = wallClock(now, content.timeZone).date;
  const date = tournamentDate(content, today);
  if (!content.date) return `${formatDate(date)} (no date is set)`;
  return date < today ? `${formatDate(date)} (in the past)` : formatDate(date);
}
