import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { formatTimeRange } from '../../tournament/calendar';
import { refuse, type Outcome } from '../../shared/outcome';
import { teamName } from '../../tournament/game';
import { formatTimeFrom } from '../../tournament/days';
import { shownName } from '../../tournament/division';
import { hasBegun } from '../../tournament/game-state';
import { firstPlan } from '../../tournament/planning/first-plan';
import { whyLastSeasons } from '../../tournament/season-date';
import { hasWeatherChanges } from '../../tournament/postponement';
import { dayOf, type Situation } from '../../tournament/actions/change';
import type { Fixture } from '../../tournament/pairings';
import { joinWords } from '../../tournament/names';
import { comparisonLines } from '../../tournament/comparison';
import { askStaff, Unanswered, type Question } from '../../tournament/questions';
import { Refused } from '../../tournament/refused';
import { drawnPool, hasResults, isDrawn, type Draw, type Team } from '../../tournament/season';
import { roundsOf, timetable } from '../../tournament/timetable';
import { importFiles } from './import-task';
import { NO_LOGIN_STORED } from '../../shared/login';
import { readLogin } from '../login/credentials';
import type { CliOptions } from './options';
import { previewDraw, publishDraw } from '../../tournament/actions/draw';
import type { Desk } from '../desk/desk';
import { openDeskWithoutWindows } from '../desk/headless';

/**
 * Runs --import, --schedule, --draw and --export, in that order, and returns the text to print.
 * Nothing here may wait on the event loop: once that turns, Electron goes looking for a display.
 */
export async function runDeskFlags(options: CliOptions): Promise<Outcome<string>> {
  const lines: string[] = [];
  try {
    const desk = openDeskWithoutWindows(options.dataDir, options.now, (warning) =>
      lines.push(`Warning: ${warning}`),
    );
    // A log that locks the desk stops everything here. A lesser problem is only a warning.
    desk.trustedSituation();
    const problem = desk.snapshot(true).staff?.storageProblem;
    if (problem) lines.push(`Warning: ${problem.message}`);

    if ((options.import ?? options.schedule) && !readLogin(options.dataDir))
      lines.push(`Warning: ${NO_LOGIN_STORED}`);
    importFiles(desk, options, lines);
    if (options.draw) lines.push(...(await runDraw(desk, options.import !== undefined)));
    if (options.export) {
      const { folder } = desk.export(resolve(options.export));
      lines.push(`Wrote teams.csv, schedule.csv and standings.csv to ${folder}`);
    }
    return { ok: true, value: lines.join('\n') };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const advice = error instanceof Unanswered ? adviceOn(error.question) : [];
    return refuse([...lines, error.message, ...advice].join('\n'));
  }
}

function adviceOn({ lines, comparison, choices }: Question): string[] {
  return [
    ...lines,
    ...(comparison ? comparisonLines(comparison) : []),
    choices.were
      ? 'To answer, import the file at the desk. Or add the scores of those games to it.'
      : 'To go ahead, confirm it at the desk.',
  ];
}

async function runDraw(desk: Desk, followsImport: boolean): Promise<string[]> {
  const situation = desk.trustedSituation();
  const { teams, draw: published, number: shuffle } = situation.season;
  const lastSeasons = whyLastSeasons(situation);
  if (lastSeasons) throw new Refused(lastSeasons);
  // A time of -1 is before the day, so the draw starts when the settings say, however late it is.
  const { draw: fresh, notes } = previewDraw({ ...situation, time: -1 }, { shuffle });
  if (published && stillFits(published, fresh, teams)) {
    return ['The draw is already published for these teams. Nothing changed.'];
  }
  if (published && followsImport) {
    throw new Refused(
      'The import is saved, but the published draw stays, since teams may already know their games. To replace it, draw again at the desk.',
    );
  }
  const { confirm } = publishDraw({ ...situation, time: -1 }, { type: 'publish-draw', shuffle });
  if (confirm && hasResults(published)) askStaff({}, { ...confirm, choices: {} });
  const loss = published && lossByNewDraw(situation, published);
  if (loss)
    throw new Refused(`The schedule stays, since ${loss}. To replace it, draw again at the desk.`);
  const outcome = await desk.run({ type: 'publish-draw', shuffle, confirmed: true });
  if (!outcome.ok) throw new Refused(outcome.message);

  const rounds = roundsOf(timetable(fresh.fixtures, fresh));
  const [start, end] = [rounds[0]?.start ?? 0, rounds.at(-1)?.end ?? 0];
  const hours =
    fresh.format.days.length > 1
      ? `${formatTimeFrom(situation.tournament, -1, start)} to ${formatTimeFrom(situation.tournament, -1, end)}`
      : formatTimeRange(start, end);
  const pools = fresh.pools.map((pool) => {
    const names = pool.teams.map((team) => teamName(teams, team));
    const division = shownName(situation.divisions, pool.division);
    return `${joinWords(division, division ? 'pool' : 'Pool', pool.name)}: ${names.join(', ')}`;
  });
  const games = `${fresh.fixtures.length} games in ${rounds.length} rounds`;
  return [...pools, ...notes, `Published the draw: ${games}, ${hours}.`];
}

/** What only staff may give up: play that has begun, or anything that a draw would not plan. */
function lossByNewDraw(situation: Situation, published: Draw): string | undefined {
  if (dayOf(situation).games.some((game) => hasBegun(game, situation.time)))
    return 'play has begun';
  const { pools, format, formats, fixtures, breaks = [] } = published;
  const divisions = situation.divisions.map(({ id, name, minTeams, maxTeams, ...present }) => ({
    ...(formats[id] ?? present),
    id,
    name,
    minTeams,
    maxTeams,
  }));
  // Who is Home is left out, since earlier releases chose that differently.
  const outline = (games: Fixture[]): string[] =>
    games
      .map((game) => {
        const sides = [game.home, game.away].map((side) => JSON.stringify(side)).sort();
        return [game.start, game.minutes, game.sheet, game.stage, ...sides].join();
      })
      .sort();
  const isAsPlanned =
    breaks.length === 0 &&
    pools.every(({ teams }) => teams.length > 1) &&
    !hasWeatherChanges(published) &&
    isDeepStrictEqual(outline(fixtures), outline(firstPlan(pools, divisions, format).fixtures));
  return isAsPlanned ? undefined : 'a draw would lose its own games, times, breaks or closures';
}

/** Whether the published draw has the format, the teams and the given pools that a fresh draw would have. */
function stillFits(published: Draw, fresh: Draw, teams: Team[]): boolean {
  const comparedParts = (draw: Draw): unknown[] => [
    draw.format,
    draw.formats,
    teams.map(({ id, pool }) => (pool ? drawnPool(draw, id) : isDrawn(draw, id))),
  ];
  return isDeepStrictEqual(comparedParts(published), comparedParts(fresh));
}
