import type { Content } from '../../../shared/content';
import type { Problem } from '../../../shared/problem';
import { keepsScores } from '../../../tournament/division';
import { countOf, isSameName } from '../../../tournament/names';
import { bracketsOf } from '../../../tournament/playoffs';
import { quoted } from '../../quoting';

// What must hold between settings in different sections or list items.

const MOST_TEAMS = 96;

/** A problem at a key such as "divisions.0.day". */
interface Finding extends Pick<Problem, 'cause' | 'fix' | 'isWarning'> {
  key: string;
  /** The form has no field for this setting. */
  isHidden?: boolean;
}

const isWarning = true;

export function contentProblems(content: Content, lines: Map<string, number>): Problem[] {
  const findings = [
    ...teamLimitFindings(content),
    ...content.divisions.flatMap((_, index) => [
      ...repeatedDivisionFindings(content, index, lines),
      ...formatFindings(content, index),
    ]),
    ...ignoredStartFindings(content, lines),
  ];
  return findings.map(({ key, isHidden, ...problem }) => ({
    ...problem,
    line: lines.get(key) ?? lines.get(key.replace(/\w+$/, 'name')),
    field: isHidden ? undefined : { key, message: `${problem.cause} ${problem.fix}` },
  }));
}

function teamLimitFindings({ divisions }: Content): Finding[] {
  const total = divisions.reduce((sum, { maxTeams }) => sum + maxTeams, 0);
  if (total <= MOST_TEAMS) return [];
  const cause = `The divisions have room for ${total} teams in all, and the most is ${MOST_TEAMS}.`;
  return [
    { key: 'divisions', cause, fix: `Take ${total - MOST_TEAMS} off their most teams (maxTeams).` },
  ];
}

function repeatedDivisionFindings(
  { divisions }: Content,
  index: number,
  lines: Map<string, number>,
): Finding[] {
  const { name = '', id } = divisions[index] ?? {};
  const earlier = divisions.slice(0, index);
  if (earlier.some((other) => isSameName(other.name, name))) {
    const cause = `Two divisions are named ${quoted(name)}.`;
    return [{ key: `divisions.${index}.name`, cause, fix: 'Rename this one, or remove it.' }];
  }
  const twin = earlier.findIndex((other) => other.id === id);
  if (twin < 0) return [];
  const cause = `${quoted(divisions[twin]?.name ?? '')} and ${quoted(name)} have the same id, ${quoted(id ?? '')}, so their teams would be mixed.`;
  // The division with an id line was renamed and must keep that id, since its teams are stored under it.
  const newer =
    lines.has(`divisions.${index}.id`) && !lines.has(`divisions.${twin}.id`) ? twin : index;
  const fix = `Give the newer one an id of its own, as in "id: ${id} 2".`;
  return [{ key: `divisions.${newer}.id`, cause, fix, isHidden: true }];
}

function formatFindings({ divisions, schedule }: Content, index: number): Finding[] {
  const division = divisions[index];
  if (!division) return [];
  const { name, day = 1, cups, playoffTeams, maxTeams, bronzeGame } = division;
  const hasScores = keepsScores(division);
  const at = (key: string): string => `divisions.${index}.${key}`;
  const days = Math.max(schedule.days.length, 1);
  const brackets = bracketsOf(division, maxTeams);
  const unplayedCup = cups[brackets.length];
  return [
    day > days && {
      key: at('day'),
      cause: `${name} plays on day ${day}, but the tournament has ${countOf(days, 'day')}.`,
      fix: 'Choose an earlier day, or add days to the schedule.',
    },
    !hasScores &&
      (cups.length > 0 || bronzeGame || !!playoffTeams) && {
        key: at('scores'),
        cause: `${name} keeps no scores, so it has no playoffs, cups or bronze game.`,
        fix: 'Remove those settings, or keep scores.',
        isWarning,
      },
    hasScores &&
      unplayedCup !== undefined && {
        key: at('cups'),
        cause: `No teams are left to play for ${quoted(unplayedCup)}.`,
        fix:
          playoffTeams === 0
            ? 'Remove the cups, or have playoffs.'
            : 'Remove it, or put fewer teams in a bracket.',
        isWarning,
      },
    hasScores &&
      bronzeGame &&
      brackets.every(({ places }) => places < 4) && {
        key: at('bronzeGame'),
        cause: `${name} has no two semifinals, so there is no bronze game.`,
        fix: 'Turn it off, or put at least 4 teams in a bracket.',
        isWarning,
      },
  ].filter((finding) => finding !== false);
}

function ignoredStartFindings({ schedule }: Content, lines: Map<string, number>): Finding[] {
  const firstStart = schedule.days[0]?.start ?? schedule.start;
  if (!lines.has('schedule.start') || firstStart === schedule.start) return [];
  const cause = 'schedule.start is not used, since each of the days has its own start.';
  return [{ key: 'schedule.start', cause, fix: 'Remove it.', isWarning, isHidden: true }];
}
