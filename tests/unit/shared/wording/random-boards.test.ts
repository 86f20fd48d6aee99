// Reads the board through random mishaps on random own schedules, and checks it against the games.
import { equal, ok } from 'node:assert/strict';
import { expect, test } from 'vitest';
import { titlesOf } from '../../../../src/shared/wording/champions';
import { holdUpText } from '../../../../src/shared/wording/hold-ups';
import { liveProgress, nowHeading } from '../../../../src/shared/wording/now';
import { scheduleParts } from '../../../../src/shared/wording/schedule';
import { boardRows } from '../../../../src/shared/wording/team-board';
import { teamHeadline } from '../../../../src/shared/wording/team-page';
import { formatTime } from '../../../../src/tournament/calendar';
import { sheetName } from '../../../../src/tournament/format';
import { teamDay } from '../../../../src/tournament/game-state';
import { playTournament } from '../../tournament/mishaps';
import { randomSchedule } from '../../tournament/random-schedules';

const isOpen = ({ status, takesIce, isFinished }) =>
  takesIce && !isFinished && (status === 'ready' || status === 'waiting');

function checkRow({ team, lead, sheet, detail }, { content, day, time }) {
  const own = day.games.filter(({ home, away }) => home.team === team || away.team === team);
  const playing = own.find(
    (game) => isOpen(game) && game.status === 'ready' && game.start <= time && time < game.end,
  );
  const next = own.find((game) => isOpen(game) && game.start > time);
  if (lead === 'Withdrawn') return;
  equal(lead === 'Now', playing !== undefined, lead);
  if (sheet) {
    const game = playing ?? next;
    ok(playing || lead.endsWith(formatTime(game.start)), lead);
    equal(sheet, sheetName(content, game.sheet));
    ok(detail.endsWith(`vs ${(game.home.team === team ? game.away : game.home).name}`), detail);
  } else if (!/desk|In the playoffs|Not decided/.test(lead)) equal(next, undefined, lead);
  if (/desk/.test(lead))
    ok(
      day.divisions.some(({ keepsScores }) => keepsScores),
      detail,
    );
}

const days = Number(process.env.DAYS ?? 30);

test(
  'on random own schedules, every row of the board is true @slow',
  { timeout: 60_000 + days * 2000 },
  () => {
    const leads = new Set();
    for (let seed = 0; seed < days; seed += 1) {
      playTournament(
        randomSchedule(seed),
        seed,
        ({ content, tournament: date, time: now }, day) => {
          for (const time of [now, now + 25]) {
            const live = { content, date, day, time };
            const rows = boardRows(live);
            try {
              for (const row of rows) checkRow(row, live);
              const words = [
                liveProgress(day, time, date).headline,
                nowHeading(day, time, date),
                holdUpText(day, time),
                ...day.divisions.flatMap(titlesOf).map(({ story }) => story),
                ...rows.map(
                  ({ team, detail }) => detail + teamHeadline(teamDay(day, team, time), live),
                ),
              ].join('\n');
              ok(!/undefined|null|NaN| 0 scores/.test(words), words);
              const listed = scheduleParts(day.slots, date).flatMap(({ rounds }) =>
                rounds.flatMap(({ games }) => games),
              );
              equal(
                listed.filter(({ takesIce }) => takesIce).length,
                day.games.filter(({ takesIce }) => takesIce).length,
              );
            } catch (cause) {
              throw new Error(`Seed ${seed} at ${time}: ${cause.message}`, { cause });
            }
            for (const { lead } of rows) leads.add(lead);
          }
        },
      );
    }
    expect([...leads]).toEqual(
      expect.arrayContaining([
        'Now',
        'Go to the desk',
        'Not decided yet',
        'In the playoffs',
        'Champions',
      ]),
    );
  },
);
