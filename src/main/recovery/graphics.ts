import { app } from 'electron';
import type { Log } from '../host';
import { kill } from './kill';

const NO_CRASH_LIMIT = 'disable-gpu-process-crash-limit';
const LOOK_EVERY_MS = 3000;
const LOOKS_TO_COME_BACK = 3;

/**
 * When its GPU process keeps dying, Chromium falls back to software rendering, which is welcome.
 * If it dies there too, Chromium aborts the whole app. So that limit is lifted, but only by then.
 * A shutdown trips it as well, by ending the helper that starts GPU processes.
 */
export function surviveGpuCrashes(log: Log, crash: (error: Error) => void): void {
  app.on('gpu-info-update', fitCrashLimit);
  app.on('before-quit', () => app.commandLine.appendSwitch(NO_CRASH_LIMIT));
  app.on('child-process-gone', (_event, { type, reason }) => {
    if (type !== 'GPU' || reason === 'clean-exit') return;
    fitCrashLimit();
    log.warn(`The graphics process stopped (${reason}), and is being restarted.`);
  });
  app.once('gpu-info-update', () => {
    whenGpuStaysAway(() => crash(new Error('The graphics process cannot be started again.')));
  });
}

/** Chromium starts a new one by itself. */
export function restartGraphics(): void {
  for (const { type, pid } of app.getAppMetrics()) if (type === 'GPU') kill(pid);
}

function fitCrashLimit(): void {
  const inHardware = app.getGPUFeatureStatus().gpu_compositing.startsWith('enabled');
  if (inHardware) app.commandLine.removeSwitch(NO_CRASH_LIMIT);
  else app.commandLine.appendSwitch(NO_CRASH_LIMIT);
}

/** With no limit, Chromium retries a failing launch for ever and sends no event. */
function whenGpuStaysAway(giveUp: () => void): void {
  // Chromium's own flags can put the graphics inside main, and then there is none to miss.
  if (['in-process-gpu', 'single-process'].some((name) => app.commandLine.hasSwitch(name))) return;
  let looksLeft = LOOKS_TO_COME_BACK;
  setInterval(() => {
    const isRunning = app.getAppMetrics().some(({ type }) => type === 'GPU');
    looksLeft = isRunning ? LOOKS_TO_COME_BACK : looksLeft - 1;
    if (looksLeft === 0) giveUp();
  }, LOOK_EVERY_MS);
}
