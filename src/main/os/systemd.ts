import { spawn } from 'node:child_process';

const PINGS_PER_TIMEOUT = 4;
// Node cannot write to systemd's datagram socket. The shell ends when its input closes, with main.
const RELAY = 'while read -r _; do systemd-notify WATCHDOG=1; done';

/**
 * Tells systemd's watchdog that main's event loop still turns. Must run before Electron is ready:
 * Chromium then moves main out of the unit, and systemd listens only to processes inside it.
 */
export function feedSystemdWatchdog(): void {
  const { env } = process;
  const timeoutMs = Number(env.WATCHDOG_USEC) / 1000;
  // A program that is watched itself, such as a desktop, may pass its own variables down.
  const isForMain = Number(env.WATCHDOG_PID ?? process.pid) === process.pid;
  if (!timeoutMs || !isForMain) return;

  const relay = spawn('/bin/sh', ['-c', RELAY], { stdio: ['pipe', 'ignore', 'inherit'] });
  // Without the relay, systemd restarts the kiosk, which is the remedy.
  relay.on('error', () => undefined);
  relay.stdin.on('error', () => undefined);
  const ping = (): void => void relay.stdin.write('\n');
  ping();
  setInterval(ping, timeoutMs / PINGS_PER_TIMEOUT);
}
