import type { Page } from 'playwright/test';
import { untilWhole } from './landing';

/**
 * Lets the page's own loop run untouched for so many minutes, on a clock that the test winds on.
 * Returns each arrival, with its second and the teams whose rows are whole on the screen.
 */
export async function watchLoop(page: Page, minutes: number) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.reload();
  await untilWhole(page);
  const arrivals = await page.evaluateHandle(() => {
    const [seen, start] = [[], performance.now()];
    const note = () => {
      const { stops, index, moves } = window.loop.getState();
      if (moves === seen.at(-1)?.moves) return;
      const { section, screenful, top } = stops[index];
      const teams = [...screenful.querySelectorAll<HTMLElement>('[data-team]')].filter((row) => {
        const box = row.getBoundingClientRect();
        return box.top + scrollY >= top && box.bottom + scrollY <= top + innerHeight;
      });
      const second = (performance.now() - start) / 1000;
      seen.push({ moves, second, section, teams: teams.map((row) => row.dataset.team) });
    };
    note();
    window.loop.subscribe(note);
    return seen;
  });
  for (let minute = 0; minute < minutes; minute += 1) await page.clock.runFor(60_000);
  return arrivals.jsonValue();
}

/** The longest time with no wanted arrival, also before the first and after the last. */
export function longestWait(arrivals, isWanted: (arrival) => boolean) {
  const seconds = [
    0,
    ...arrivals.filter(isWanted).map(({ second }) => second),
    arrivals.at(-1).second,
  ];
  return Math.max(...seconds.slice(1).map((second, at) => second - seconds[at]));
}

/** How many teams the board showed, and the longest that one of them waited for its row. */
export function boardWait(arrivals) {
  const isBoard = ({ section }) => section === 'board';
  const teams = [...new Set(arrivals.filter(isBoard).flatMap((arrival) => arrival.teams))];
  const waits = teams.map((team) =>
    longestWait(arrivals, (arrival) => isBoard(arrival) && arrival.teams.includes(team)),
  );
  return { teams: teams.length, seconds: Math.max(...waits) };
}
