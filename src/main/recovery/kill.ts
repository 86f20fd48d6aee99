/** Ends one of Chromium's processes. Its own ways need the process's help, which a stopped one cannot give. */
export function kill(pid: number): void {
  try {
    if (pid > 0) process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}
