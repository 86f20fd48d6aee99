import { formatDate, formatTime, formatTimeRange } from '../../tournament/calendar';
import type { TimeSpan } from '../../tournament/days';
import type { DivisionId } from '../../tournament/division';
import { countOf, listOf } from '../../tournament/names';
import { isMedalGame, stageNames, stages, type Stage } from '../../tournament/pairings';
import type { ListedGame } from '../../tournament/timetable';
import { playDays } from './dates';
import type { EventFacts } from './event-facts';
import type { HeadingWords } from './heading';
import { SCHEDULE } from './schedule';

type GlancePhase = 'preliminary' | 'playoffs' | 'final';

export interface GlanceEntry {
  phase: GlancePhase;
  /** "Playoffs", or "12 games" in a row that is a stage. */
  name: string;
  /** "2:20 – 3:30 PM" */
  time: string;
  /** When its games are on the ice. */
  spans: TimeSpan[];
}

/** A division's day. With only one division, a stage of it. */
export interface GlanceRow {
  division: DivisionId;
  title: string;
  entries: GlanceEntry[];
}

export interface GlanceDay extends HeadingWords, TimeSpan {
  /** "Saturday, February 6, 2027 · 9:00 AM to 2:54 PM · 8 sheets" */
  summary: string;
  rows: GlanceRow[];
}

export const GLANCE_NOTE = 'Planned for a full field. The draw sets each team’s times.';

/** Who plays when on each day, for a schedule whose games have no teams yet. */
export function glanceDays(facts: Pick<EventFacts, 'content' | 'date' | 'slots'>): GlanceDay[] {
  const { divisions } = facts.content;
  return playDays(facts.date, facts.slots).map(({ date, weekday, start, end, rounds }, _, days) => {
    const games = rounds.flatMap((round) => round.games);
    const sheets = new Set(games.map(({ sheet }) => sheet)).size;
    return {
      eyebrow: SCHEDULE,
      heading: `${days.length > 1 ? weekday : 'The day'} at a glance`,
      summary: [
        formatDate(date),
        `${formatTime(start)} to ${formatTime(end)}`,
        countOf(sheets, 'sheet'),
      ].join(' · '),
      start,
      end,
      rows: divisions.flatMap(({ id, name }) => {
        const own = games.filter(({ division }) => division === id);
        if (divisions.length === 1)
          return stageRows(
            id,
            own,
            facts.slots.some(({ stage }) => stage === 'playoff'),
          );
        return own.length > 0 ? { division: id, title: name, entries: phaseEntries(own) } : [];
      }),
    };
  });
}

/** "Games start at 9:00, 9:45 and 10:30." */
export function roundStartsText({ spans }: GlanceEntry): string {
  const times = spans.map(({ start }) => formatTime(start).slice(0, -3));
  return `Games start at ${listOf(times, 'and')}.`;
}

function phaseOf(stage: Stage): GlancePhase {
  if (stage === 'preliminary') return stage;
  return isMedalGame({ stage }) ? 'final' : 'playoffs';
}

function phaseEntries(games: ListedGame[]): GlanceEntry[] {
  const finals = games.filter(({ stage }) => phaseOf(stage) === 'final').length;
  const names: [GlancePhase, string][] = [
    ['preliminary', 'Games'],
    ['playoffs', 'Playoffs'],
    ['final', finals > 1 ? 'Finals' : 'Final'],
  ];
  return names.flatMap(([phase, name]) =>
    entryOf(
      name,
      games.filter(({ stage }) => phaseOf(stage) === phase),
    ),
  );
}

function stageRows(division: DivisionId, games: ListedGame[], hasPlayoffs: boolean): GlanceRow[] {
  return stages.flatMap((stage) => {
    const own = games.filter((game) => game.stage === stage);
    if (own.length === 0) return [];
    const cups = new Set(
      own
        .toSorted((a, b) => (a.cup ?? 0) - (b.cup ?? 0))
        .map(({ cupName }) => cupName)
        .filter(Boolean),
    );
    const name =
      stage === 'final' && cups.size > 0 ? [...cups].join(', ') : countOf(own.length, 'game');
    const isPlural = own.length > 1 && stage !== 'round of 16';
    const title =
      stage === 'preliminary'
        ? hasPlayoffs
          ? 'Preliminary games'
          : 'All games'
        : `${stageNames[stage]}${isPlural ? 's' : ''}`;
    return { division, title, entries: entryOf(name, own) };
  });
}

/** None if there are no games. They are in order of time. */
function entryOf(name: string, games: ListedGame[]): GlanceEntry[] {
  const [first, last] = [games[0], games.at(-1)];
  if (!first || !last) return [];
  const ends = new Map(games.map(({ start, minutes }) => [start, start + minutes]));
  const spans = [...ends].map(([start, end]) => ({ start, end }));
  const time =
    spans.length > 1
      ? formatTimeRange(first.start, last.start + last.minutes)
      : formatTime(first.start);
  return [{ phase: phaseOf(first.stage), name, time, spans }];
}
