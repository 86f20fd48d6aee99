import { app } from 'electron';
import type { Log } from '../host';
import { kill } from './kill';

const NO_CRASH_LIMIT = 'disable-gpu-process-crash-limit';
const POLL_MS = 3000;
const CHECKS_BEFORE_GIVING_UP = 3;

/**
 * When its GPU process keeps dying, Chromium falls back to software rendering, which is welcome.
 * If it dies there too, Chromium aborts the whole app. So that limit is lifted, but only once rendering is in software.
 * A shutdown trips it as well, by ending the helper that starts GPU processes.
 */
export function surviveGpuCrashes(log: Log, crash: (error: Error) => void): void {
  app.on('gpu-info-update', updateCrashLimit);
  app.on('before-quit', () => app.commandLine.appendSwitch(NO_CRASH_LIMIT));
  app.on('child-process-gone', (_event, { type, reason }) => {
    if (type !== 'GPU' || reason === 'clean-exit') return;
    updateCrashLimit();
    log.warn(`The graphics process stopped (${reason}), and is being restarted.`);
  });
  app.once('gpu-info-update', () => {
    onGpuMissing(() => crash(new Error('The graphics process cannot be started again.')));
  });
}

/** Chromium starts a new one by itself. */
export function restartGraphics(): void {
  for (const { type, pid } of app.getAppMetrics()) if (type === 'GPU') kill(pid);
}

function updateCrashLimit(): void {
  const inHardware = app.getGPUFeatureStatus().gpu_compositing.startsWith('enabled');
  if (inHardware) app.commandLine.removeSwitch(NO_CRASH_LIMIT);
  else app.commandLine.appendSwitch(NO_CRASH_LIMIT);
}

/** With no limit, Chromium retries a failing launch forever and sends no event. */
function onGpuMissing(giveUp: () => void): void {
  // Chromium's own flags can put the graphics inside main, and then there is no GPU process.
  if (['in-process-gpu', 'single-process'].some((name) => app.commandLine.hasSwitch(name))) return;
  let checksLeft = CHECKS_BEFORE_GIVING_UP;
  setInterval(() => {
    const isRunning = app.getAppMetrics().some(({ type }) => type === 'GPU');
    checksLeft = isRunning ? CHECKS_BEFORE_GIVING_UP : checksLeft - 1;
    if (checksLeft === 0) giveUp();
  }, POLL_MS);
}
