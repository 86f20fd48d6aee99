import { app } from 'electron';

export function isOnWayland(): boolean {
  return app.commandLine.getSwitchValue('ozone-platform') === 'wayland';
}

/**
 * Wayland lets no app place its windows, but XWayland does. Electron has chosen before any of this
 * code runs, so the process replaces itself, which keeps its id for systemd or a shell.
 */
export function preferX11(): void {
  const wasChosen = process.argv.some((arg) => arg.startsWith('--ozone-platform'));
  if (wasChosen || !isOnWayland() || !process.env.DISPLAY) return;
  process.execve?.(process.execPath, [...process.argv, '--ozone-platform=x11'], process.env);
}
