/** Ends one of Chromium's processes. Electron's own calls cannot end a process that is stopped. */
export function kill(pid: number): void {
  try {
    if (pid > 0) process.kill(pid, 'SIGKILL');
  } catch {
    // The process has ended by itself.
  }
}
