import { availableParallelism } from 'node:os';
import { app, type WebContents } from 'electron';
import { restartGraphics } from './graphics';
import { kill } from './kill';
import { FrameWatchdog } from './frame-watchdog';
import { BEAT_MS, FaultTimer } from './fault-timer';

const BEATS_TO_ANSWER = { least: 3, most: 8 };
/** The time allowed for an answer is this many times the page's load time. */
const LOADS_TO_ANSWER = 3;
const BEATS_TO_DRAW = 6;
const BEATS_TO_START_A_PROCESS = 4;
// A cheap PC is slow just after power-on.
const BEATS_TO_LOAD = 30;

const FIRST_RETRY_MS = 100;
const LATER_RETRY_MS = 1000;
const LOAD_ABORTED = -3;
/** The page's scripts cannot replace `requestAnimationFrame` in an isolated world. */
const ISOLATED_WORLD = 1;

// These run in the page.
const HEALTH = `!document.querySelector('#root > *') ? 'blank' : window.isLoopLate?.() ? 'late' : 'running'`;
const UNTIL_DRAWN = `new Promise(function look(resolve) {
  if ((${HEALTH}) === 'blank') setTimeout(look, 50, resolve);
  else resolve('running');
})`;
const NEXT_FRAME = 'new Promise(requestAnimationFrame)';

interface RecoverySteps {
  report(trouble: string): void;
  /** For each freeze or crash, even where the log has one entry for them all. */
  countFailure(): void;
  reload(): void;
  replaceWindow(): void;
}

/**
 * Brings back a page that crashes, freezes, stays blank, fails to load or stands still. It asks for
 * a heartbeat because Electron's `unresponsive` needs input, and nobody touches a TV.
 */
export function watchPage(page: WebContents, steps: RecoverySteps): void {
  let state: 'starting' | 'running' | 'recovering' = 'starting';
  let answer: unknown;
  let loadingSince = uptimeMs();
  let patience = BEATS_TO_ANSWER.most;
  let beatsLeftToLoad = BEATS_TO_LOAD;
  let blankBeats = 0;
  let beatsWithNoProcess = 0;
  let retry: NodeJS.Timeout | undefined;
  const silence = new FaultTimer();
  const frames = new FrameWatchdog({
    nextFrame: () => page.executeJavaScriptInIsolatedWorld(ISOLATED_WORLD, [{ code: NEXT_FRAME }]),
    report: (trouble) => steps.report(trouble),
    restartGraphics,
    reload: recover,
    isWorking: () => isWorking(page),
    abandonProcess,
  });

  function recover(trouble?: string): void {
    // One entry for a whole outage, however many tries it takes.
    if (trouble && state !== 'recovering') steps.report(`${trouble}, and is being reloaded`);
    const waitMs = state === 'recovering' ? LATER_RETRY_MS : FIRST_RETRY_MS;
    state = 'recovering';
    beatsLeftToLoad = BEATS_TO_LOAD;
    blankBeats = 0;
    beatsWithNoProcess = 0;
    // Deferred: loading from inside `render-process-gone` can crash Electron.
    retry ??= setTimeout(() => {
      retry = undefined;
      steps.reload();
    }, waitMs);
  }

  /** A reload alone would keep the process, with whatever it is stuck on. */
  function abandonProcess(trouble: string): void {
    recover(trouble);
    steps.countFailure();
    kill(page.getOSProcessId());
  }

  function beat(): void {
    if (state === 'running' && !page.isLoading()) watchRunning();
    else watchLoading();
    answer = undefined;
    if (!page.isDestroyed()) checkHealth(HEALTH);
  }

  function watchRunning(): void {
    if (answer) {
      frames.beat(answer === 'late', patience);
    } else if (silence.hasLasted(patience)) {
      abandonProcess('froze');
    }
  }

  function watchLoading(): void {
    beatsWithNoProcess = page.isCrashed() ? beatsWithNoProcess + 1 : 0;
    beatsLeftToLoad -= 1;
    if (beatsLeftToLoad > 0 && beatsWithNoProcess < BEATS_TO_START_A_PROCESS) return;
    steps.report('did not come back, and gets a new window');
    kill(page.getOSProcessId());
    // A page that waits for a hung graphics process would hang in the new window too.
    if (beatsLeftToLoad <= 0) restartGraphics();
    steps.countFailure();
    steps.replaceWindow();
  }

  function checkHealth(script: string): void {
    // A failed call needs no handling: with no answer, the beats run out and the page is reloaded.
    page.mainFrame.executeJavaScript(script).then(onHealth, () => undefined);
  }

  function onHealth(health: unknown): void {
    if (retry || page.isDestroyed()) return;
    answer = health;
    silence.clear();
    if (health === 'blank') {
      if (!page.isLoading()) blankBeats += 1;
      if (blankBeats >= BEATS_TO_DRAW) recover('was blank');
      return;
    }
    if (state !== 'running') patience = beatsToAnswer(uptimeMs() - loadingSince);
    state = 'running';
    beatsLeftToLoad = BEATS_TO_LOAD;
    blankBeats = 0;
  }

  const heartbeat = setInterval(beat, BEAT_MS);
  page.on('did-start-loading', () => (loadingSince = uptimeMs()));
  page.on('dom-ready', () => {
    frames.restart();
    // Asked at once, so that the long timeout for loading ends as soon as the page has drawn.
    checkHealth(UNTIL_DRAWN);
  });
  page.on('render-process-gone', (_event, { reason }) => {
    if (state !== 'recovering') steps.countFailure();
    recover(`stopped (${reason})`);
  });
  page.on('did-fail-load', (_event, code, description, _url, isMainFrame) => {
    if (isMainFrame && code !== LOAD_ABORTED) recover(`did not load (${description})`);
  });
  page.on('destroyed', () => {
    clearInterval(heartbeat);
    clearTimeout(retry);
  });
}

/** Whether its process has lately used over a tenth of a core. Electron's figure is of all cores. */
function isWorking(page: WebContents): boolean {
  const metrics = app.getAppMetrics().find(({ pid }) => pid === page.getOSProcessId());
  return (metrics?.cpu.percentCPUUsage ?? 0) * availableParallelism() > 10;
}

/** Not `performance.now`, whose module would have to load before the first page can. */
function uptimeMs(): number {
  return process.uptime() * 1000;
}

function beatsToAnswer(loadMs: number): number {
  const { least, most } = BEATS_TO_ANSWER;
  return Math.min(Math.max((LOADS_TO_ANSWER * loadMs) / BEAT_MS, least), most);
}
