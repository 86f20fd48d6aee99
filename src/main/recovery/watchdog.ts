import type { WebContents } from 'electron';

// Time is counted in beats, so that a clock change or a suspended PC cannot pass for a freeze.
const BEAT_MS = 2000;
const BEATS_TO_ANSWER = 5;
const BEATS_TO_DRAW = 3;
const BEATS_TO_START_A_PROCESS = 2;
// A cheap PC is slow just after power-on.
const BEATS_TO_LOAD = 15;

const FIRST_RETRY_MS = 100;
const LATER_RETRY_MS = 1000;
const LOAD_ABORTED = -3;
const HAS_DRAWN = "document.querySelector('#root > *') !== null";
const UNTIL_DRAWN = `new Promise(function look(resolve) {
  if (${HAS_DRAWN}) resolve(true);
  else setTimeout(look, 50, resolve);
})`;

interface Remedies {
  report(trouble: string): void;
  reload(): void;
  replaceWindow(): void;
}

/**
 * Brings back a page that crashes, freezes, stays blank or fails to load. It asks for a heartbeat
 * because Electron's `unresponsive` needs input, and nobody touches a TV.
 */
export function watchPage(page: WebContents, remedies: Remedies): void {
  let state: 'starting' | 'well' | 'recovering' = 'starting';
  let beatsLeft = BEATS_TO_LOAD;
  let blankBeats = 0;
  let beatsWithNoProcess = 0;
  let retry: NodeJS.Timeout | undefined;

  function recover(trouble: string): void {
    // One entry for a whole outage, however many tries it takes.
    if (state !== 'recovering') remedies.report(`${trouble}, and is being reloaded`);
    const waitMs = state === 'recovering' ? LATER_RETRY_MS : FIRST_RETRY_MS;
    state = 'recovering';
    beatsLeft = BEATS_TO_LOAD;
    blankBeats = 0;
    beatsWithNoProcess = 0;
    // Deferred: loading from inside `render-process-gone` can crash Electron.
    retry ??= setTimeout(() => {
      retry = undefined;
      remedies.reload();
    }, waitMs);
  }

  function beat(): void {
    beatsWithNoProcess = page.isCrashed() ? beatsWithNoProcess + 1 : 0;
    beatsLeft -= 1;
    if (beatsLeft > 0 && beatsWithNoProcess < BEATS_TO_START_A_PROCESS) {
      ask(HAS_DRAWN);
    } else if (state === 'well') {
      recover('froze');
      killRenderer(page);
    } else {
      remedies.report('did not come back, and gets a new window');
      killRenderer(page);
      remedies.replaceWindow();
    }
  }

  function ask(script: string): void {
    // A failed call needs no handling: with no answer, the beats run out and the page is reloaded.
    listen(script).catch(() => undefined);
  }

  async function listen(script: string): Promise<void> {
    const hasDrawn: unknown = await page.mainFrame.executeJavaScript(script);
    if (retry) return;
    if (hasDrawn) {
      state = 'well';
      beatsLeft = BEATS_TO_ANSWER;
      blankBeats = 0;
    } else if (!page.isLoading()) {
      blankBeats += 1;
      if (blankBeats >= BEATS_TO_DRAW) recover('was blank');
    }
  }

  const heartbeat = setInterval(beat, BEAT_MS);
  // Asked at once, so that the long timeout for loading ends as soon as the page has drawn.
  page.on('dom-ready', () => ask(UNTIL_DRAWN));
  page.on('render-process-gone', (_event, { reason }) => recover(`stopped (${reason})`));
  page.on('did-fail-load', (_event, code, description, _url, isMainFrame) => {
    if (isMainFrame && code !== LOAD_ABORTED) recover(`did not load (${description})`);
  });
  page.on('destroyed', () => {
    clearInterval(heartbeat);
    clearTimeout(retry);
  });
}

/** `forcefullyCrashRenderer` needs the process to cooperate, which a stopped one cannot. */
function killRenderer(page: WebContents): void {
  const pid = page.getOSProcessId();
  try {
    if (pid > 0) process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}
