import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { expect } from 'playwright/test';

export type Options = SpawnOptions & { input?: string };

/** The environment of a new terminal: no display, and nothing of the npm that runs these tests. */
const plainEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(?!config_registry)|INIT_CWD|DISPLAY|WAYLAND_|XDG_SESSION|FORCE_COLOR)/.test(name),
  ),
);

/** Starts a command as the leader of its own process group. */
export function start([program, ...args]: string[], { input, env, ...options }: Options = {}) {
  const child = spawn(program, args, { env: { ...plainEnv, ...env }, detached: true, ...options });
  const printed = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (printed.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (printed.stderr += text));
  child.stdin.on('error', () => {}).end(input);
  const ended = once(child, 'close').then(([code]) => ({ code, ...printed }));
  return { child, pid: child.pid, printed, ended };
}

export const run = (command: string[], options?: Options) => start(command, options).ended;

export async function succeed(command: string[], options?: Options) {
  const result = await run(command, options);
  expect(result.code, `${command.join(' ')}\n${result.stdout}${result.stderr}`).toBe(0);
  return result;
}
