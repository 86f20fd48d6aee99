import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect } from 'playwright/test';
import { isRunning, killGroup, killMember, known } from './processes';
import type { Area } from './screen';
import type { Stage } from './stage';

export type UnwatchedKiosk = ReturnType<typeof startUnwatched>;

export const probeEnv = (folder: string) => ({
  NODE_OPTIONS: `--require ${JSON.stringify(join(import.meta.dirname, 'probe.cjs'))}`,
  KIOSK_PROBE_DIR: folder,
});

/** A kiosk with no debugger attached, known by its pixels and its processes. */
export function startUnwatched(stage: Stage, probeDir: string, afterTest) {
  const { child, printed } = stage.spawn();
  const first = known(child.pid);
  const pidsFile = join(probeDir, 'pids');
  /** Every main process so far: the first, then each relaunch. */
  const mains = () => {
    const lines = existsSync(pidsFile) ? readFileSync(pidsFile, 'utf8') : '';
    const probed = [...lines.matchAll(/^(\d+) (\d+)\n/gm)];
    return probed.length > 0
      ? probed.map(([, pid, startedAt]) => ({ pid: Number(pid), startedAt }))
      : [first];
  };
  const mainPids = () => mains().map(({ pid }) => pid);
  const mainPid = () => mainPids().at(-1);
  const showsContent = (area?: Area) => stage.display.pixels().showsContent(area);

  /** Runs a function in the main process. It gets the electron module and one JSON value. */
  async function inMain(
    task: (electron: typeof import('electron'), value) => unknown,
    value?: unknown,
  ) {
    const socket = connect(join(probeDir, `${mainPid()}.sock`));
    socket.end(`(electron) => (${task.toString()})(electron, ${JSON.stringify(value)})`);
    const answer = JSON.parse(await text(socket));
    if (answer.error) throw new Error(answer.error);
    return answer.value;
  }

  async function close() {
    for (const main of [first, ...mains()]) killGroup(main);
    await expect.poll(() => mains().some(isRunning)).toBe(false);
  }
  afterTest(close);

  return {
    ...stage,
    child,
    printed,
    /** The first process's exit code and signal. */
    exited: once(child, 'exit'),
    mainPids,
    mainPid,
    close,
    /** Signals one process of the kiosk that runs now. */
    signal: (pid: number, signal: NodeJS.Signals) => killMember(mains().at(-1), pid, signal),
    signalAll: (signal: NodeJS.Signals) => killGroup(mains().at(-1), signal),
    pidsOf: (type: 'Tab' | 'GPU'): Promise<number[]> =>
      inMain(
        ({ app }, wanted) => app.getAppMetrics().flatMap((m) => (m.type === wanted && m.pid) || []),
        type,
      ),
    showsContent,
    untilContent: (area?: Area) =>
      expect.poll(() => showsContent(area), { intervals: [50], timeout: 60_000 }).toBe(true),
    inMain,
    /** Runs a script in the first window's page. */
    inPage: (script: string) =>
      inMain(
        ({ BrowserWindow }, code) =>
          BrowserWindow.getAllWindows()
            .toSorted((a, b) => a.id - b.id)[0]
            .webContents.executeJavaScript(code),
        script,
      ),
  };
}
