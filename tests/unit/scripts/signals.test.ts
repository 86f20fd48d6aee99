import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { killGroup, killMember, known } from '../../e2e/support/processes';

function sleeper() {
  const child = spawn('sleep', ['60'], { detached: true });
  onTestFinished(() => void child.kill());
  return child;
}

describe.runIf(process.platform === 'linux')('the tests’ own signals', () => {
  afterEach(() => vi.restoreAllMocks());

  test('end a group that a test started', async () => {
    const [first, second] = [sleeper(), sleeper()];
    const exits = [once(first, 'exit'), once(second, 'exit')];
    killGroup(first);
    killGroup(known(second.pid), 'SIGTERM');
    expect(await Promise.all(exits)).toEqual([
      [null, 'SIGKILL'],
      [null, 'SIGTERM'],
    ]);
  });

  test('go to no ended process, reused id, or process of another group', async () => {
    const [ended, running, other] = [sleeper(), sleeper(), sleeper()];
    ended.kill();
    await once(ended, 'exit');
    // No signal is really sent from here on, in case a guard fails.
    const kill = vi.spyOn(process, 'kill').mockReturnValue(true);
    killGroup(ended);
    killGroup({ pid: running.pid, startedAt: '1' });
    for (const pid of [0, 1, NaN, undefined]) killGroup(known(pid));
    expect(() => killMember(running, other.pid, 'SIGKILL')).toThrow('did not start');
    expect(kill).not.toHaveBeenCalled();
  });
});
