// The clock may say that a game is due. Only a score or staff say that it was played.
import { expect, test } from 'vitest';
import { fromVersion2 } from '../../../src/formats/season-log/version-2';
import {
  gamesAwaited,
  gamesThatAre,
  nowAndNext,
  phaseAt,
} from '../../../src/tournament/game-state';
import { stateAt, teamDay } from '../../../src/tournament/game-state';
import { outlookOf } from '../../../src/tournament/outlook';
import { tournaments } from '../../support/tournaments';
import { at, DEFAULT, rinkAt } from './rink';

const ids = (games) => games.map(({ id }) => id);
const quarterfinals = ['tomcat-qf1', 'tomcat-qf2', 'tomcat-qf3'];
const champions = (rink) =>
  rink.day().divisions.flatMap(({ cups }) => cups.map(({ champion }) => champion?.name));

/** All has gone to plan until then, except that one game has no score. */
function withoutScore(id, time) {
  const rink = rinkAt(DEFAULT, 0);
  rink.playUntil(time, (game) => game.id !== id);
  return { rink, score: rink.scoreOf(rink.game(id)) };
}

test('games stay held up after their time, and so does the call for the missing score', () => {
  const { rink } = withoutScore('game-1', at('14:15'));
  const day = rink.day();
  expect(ids(gamesThatAre('awaiting-teams', day, rink.time))).toEqual(quarterfinals);
  expect(ids(nowAndNext(day, rink.time).map(({ heldUp }) => heldUp))).toEqual(quarterfinals);
  expect(ids(gamesAwaited(day, rink.time))).toEqual(['game-1']);
  expect(phaseAt(day, at('18:00')).kind).toBe('awaiting-scores');
});

test('a team that waits for its seed is told when the playoffs start', () => {
  const { rink } = withoutScore('game-1', at('13:25'));
  const [winner] = rink.day().divisions[0].pools[0].rows;
  expect(outlookOf(rink.day(), winner.team, rink.time)).toMatchObject({
    kind: 'qualified',
    first: { start: at('13:40') },
  });
});

test('the late score asks whether they were played, and if not they are played next', () => {
  const { rink, score } = withoutScore('game-1', at('14:15'));
  expect(rink.act(score).heading).toBe('Were the 3 games at 1:40 PM played?');
  rink.must(score, 'were-not', 'yes');
  expect(quarterfinals.map((id) => rink.game(id).start)).toEqual(Array(3).fill(at('14:20')));
  const { team } = rink.game('tomcat-qf1').home;
  expect(teamDay(rink.day(), team, rink.time).next.id).toBe('tomcat-qf1');
  expect(rink.game('tomcat-sf1').start).toBeGreaterThan(at('14:50'));
});

test('staff can say that only some were played', () => {
  const { rink, score } = withoutScore('game-1', at('14:15'));
  rink.must(score, 'some', 'were', 'were-not', 'were', 'yes');
  expect(quarterfinals.map((id) => stateAt(rink.game(id), rink.time))).toEqual([
    'awaiting-score',
    'to-come',
    'awaiting-score',
  ]);
});

test('a final whose semifinal is scored late gets its whole time, unless it is being played', () => {
  const { rink, score } = withoutScore('tomcat-sf1', at('16:12'));
  const { season } = rink;
  expect(rink.act(score).heading).toBe('Was Tomcat Final played?');
  rink.must(score, 'were');
  expect(stateAt(rink.game('tomcat-final'), rink.time)).toBe('on-ice');
  rink.season = season;
  rink.must(score, 'were-not', 'yes');
  expect(rink.game('tomcat-final').start).toBeGreaterThan(rink.time);
});

test('a day later, games that were never played are decided on the standings', () => {
  const { rink, score } = withoutScore('game-1', at('10:00', 2));
  rink.must(score, 'were-not');
  rink.playUntil(rink.time);
  expect(rink.day().finished).toBe(true);
  expect(champions(rink)).toEqual([expect.any(String), expect.any(String)]);
});

test('a game that was due and not played can be played next', () => {
  const { rink } = withoutScore('tomcat-qf1', at('14:55'));
  rink.must({ type: 'replay-game', game: 'tomcat-qf1' }, 'yes');
  expect(rink.game('tomcat-qf1').start).toBe(at('15:00'));
  expect(() => rink.act({ type: 'replay-game', game: 'tomcat-final' })).toThrow('was due');
});

test.each(['14:12', '16:00', '16:22', '23:00'])(
  'ending the day at %s asks whether the last games were finished, and names champions',
  (time) => {
    const rink = rinkAt(DEFAULT, at(time < '15' ? '13:30' : '15:40'));
    rink.time = at(time);
    expect(rink.act({ type: 'end-day' }).heading).toMatch(/^Were the \d games at .* finished\?$/);
    expect(rink.act({ type: 'end-day' }, 'were-not').comparison.champions).toHaveLength(2);
    rink.must({ type: 'end-day' }, 'were-not', 'yes');
    expect(rink.day().finished).toBe(true);
  },
);

test('scores that were promised can be given up, and double forfeits still leave a champion', () => {
  const rink = rinkAt(DEFAULT, at('14:55'));
  rink.time = at('15:32');
  expect(rink.act({ type: 'end-day' }, 'were').lines).toContain(
    'Champions are named once the missing scores are in: Tomcat.',
  );
  rink.must({ type: 'end-day' }, 'were', 'yes');
  rink.must({ type: 'forfeit', game: 'tomcat-sf1', by: 'both' });
  const { season } = rink;
  rink.must({ type: 'end-day' }, 'were-not', 'yes');
  expect(champions(rink)[0]).toBe(rink.game('tomcat-sf2').home.name);
  rink.season = season;
  rink.must({ type: 'forfeit', game: 'tomcat-sf2', by: 'both' });
  expect(champions(rink)[0]).toBe(rink.game('tomcat-sf1').home.name);
});

test('a weekend that ends on Saturday has a champion for each cup', () => {
  const rink = rinkAt(tournaments.threeCups, at('10:25', 2));
  rink.must({ type: 'end-day' }, 'yes');
  rink.playUntil(rink.time);
  const [{ seeds, cups }] = rink.day().divisions;
  expect(cups.map(({ champion }) => champion.team)).toEqual([seeds[0], seeds[8], seeds[16]]);
});

test('a correction lists every game that it changes and whom to tell, in the question and the receipt', () => {
  const rink = rinkAt(DEFAULT, at('14:15'));
  // The second seed loses a pool game, which changes a quarterfinal with a score and the one to come.
  const { team } = rink.game('tomcat-qf3').home;
  const correct = (game) => ({
    type: 'forfeit',
    game: game.id,
    by: game.home.team === team ? 'home' : 'away',
  });
  const { lines, action } = rink
    .day()
    .games.filter(
      ({ stage, home, away }) => stage === 'preliminary' && [home.team, away.team].includes(team),
    )
    .map((game) => ({ action: correct(game), ...rink.act(correct(game)) }))
    .find((one) => one.lines.some((line) => line.startsWith('Tomcat QF4')));
  expect(lines).toContainEqual(expect.stringMatching(/^Tomcat QF3: .* \d+–\d+ .*erased\.$/));
  const [, toTell] = lines.at(-1).split('tell ');

  rink.must(action, 'change');
  for (const line of lines.slice(0, -1)) expect(rink.receipt).toContain(line);
  expect(rink.receipt).toContain(`Tell ${toTell}`);
});

test('a day that an earlier release ended still awaits the scores that it awaited then', () => {
  const rink = rinkAt(DEFAULT, at('13:30'));
  const draw = { ...rink.season.draw, endedAt: at('14:12'), skippedResurfacings: 'all' };
  rink.season = fromVersion2({ ...rink.season, draw });
  expect(ids(gamesThatAre('awaiting-score', rink.day(), at('14:15')))).toEqual(quarterfinals);
  expect(rink.game('tomcat-qf4').status).toBe('called-off');
  expect(rink.day().ice[0].skippedResurfacings).toBe('all');
});
