import { spawn } from 'node:child_process';
import { app } from 'electron';
import { countCrash, waitAfterCrashes } from './crash-count';
import type { Log } from '../host';
import { isQuitting, isSupervised } from './quit';

/**
 * Replaces Electron's answer to an uncaught exception, a dialog that stays until it is clicked.
 * Also starts again after an exit that nobody asked for.
 * Returns the handler, for other errors that the kiosk cannot run on after.
 */
export function relaunchOnCrash(log: Log, profileDir: string): (error: unknown) => void {
  let isPlanned = false;
  let hasRelaunched = false;

  function relaunch(): void {
    if (isQuitting()) return;
    hasRelaunched = true;
    startAgainAfterExit();
    app.exit(1);
  }

  function crash(error: unknown): void {
    if (isPlanned) return;
    isPlanned = true;
    log.error(`The kiosk failed: ${stackOf(error)}`);
    if (isQuitting()) return app.exit(0);
    // The wait is spent in this process, so that the lobby keeps its picture meanwhile.
    const waitMs = waitAfterCrashes(countCrash(profileDir, process.uptime()));
    log.info(waitMs === 0 ? 'Restarting.' : `Restarting in ${waitMs / 1000} s.`);
    setTimeout(relaunch, waitMs);
  }

  app.on('quit', () => {
    // A start that finds no display ends before it is ready, and would do so again.
    if (isQuitting() || hasRelaunched || !app.isReady()) return;
    log.warn('Electron ended by itself, as it does on losing D-Bus or the display. Restarting.');
    startAgainAfterExit();
  });
  process.on('uncaughtException', crash);
  process.on('unhandledRejection', (reason) => log.error(`A task failed: ${stackOf(reason)}`));

  // The terminal that started the kiosk may be closed, or its output's disk full.
  for (const output of [process.stdout, process.stderr]) output.on('error', () => undefined);
  return crash;
}

function startAgainAfterExit(): void {
  if (isSupervised) return;
  if (process.platform !== 'linux') return app.relaunch();
  // `app.relaunch` sets no_new_privs, under which Chromium's setuid sandbox cannot start.
  // This shell waits for its input to close, which happens as this process ends.
  const args = ['-c', 'read -r _; exec "$@"', 'sh', process.execPath, ...process.argv.slice(1)];
  spawn('/bin/sh', args, { detached: true, stdio: ['pipe', 'inherit', 'inherit'] });
}

function stackOf(error: unknown): string {
  return (error instanceof Error && error.stack) || String(error);
}
