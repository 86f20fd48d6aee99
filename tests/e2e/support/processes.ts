import type { ChildProcess } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

// Every signal of a test goes through this file. The system gives the id of an ended process to
// another, and reads 0 and -1 as "many", so an id alone never proves that a process is ours.

/** Linux only. An id and its start time in clock ticks, which together name one process for good. */
export interface KnownProcess {
  pid: number;
  startedAt: string;
}

/** The fields of /proc/PID/stat after the name. None if there is no such process. */
function fieldsOf(pid: number | string): string[] {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
  } catch {
    return [];
  }
}

export const known = (pid: number): KnownProcess => ({ pid, startedAt: fieldsOf(pid)[19] });

/** Linux only. A zombie counts as dead: in a container nothing may ever collect it. */
export const isAlive = (pid: number) => ![undefined, 'Z'].includes(fieldsOf(pid)[0]);

export const isRunning = ({ pid, startedAt }: KnownProcess) =>
  pid > 1 && isAlive(pid) && known(pid).startedAt === startedAt;

/** The fields of /proc/PID/stat after the name, for each process in the leader's group. */
export function membersOf(leader: number) {
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => ({ pid, fields: fieldsOf(pid) }))
    .filter(({ fields }) => Number(fields[2]) === leader);
}

/** Signals a process that a test started as a group's leader, with all its group, while it runs. */
export function killGroup(leader: ChildProcess | KnownProcess, signal: NodeJS.Signals = 'SIGKILL') {
  if (isOurs(leader)) send(process.platform === 'win32' ? leader.pid : -Number(leader.pid), signal);
}

/** Signals one process of such a group, and fails for any other. */
export function killMember(
  leader: ChildProcess | KnownProcess,
  pid: number,
  signal: NodeJS.Signals,
) {
  if (!isOurs(leader) || Number(fieldsOf(pid)[2]) !== leader.pid)
    throw new Error(`This test did not start process ${pid}.`);
  send(pid, signal);
}

/** A child's id stays its own until Node has seen it exit. */
function isOurs(leader: ChildProcess | KnownProcess) {
  if ('startedAt' in leader) return isRunning(leader);
  return leader.pid > 1 && leader.exitCode === null && leader.signalCode === null;
}

function send(pid: number, signal: NodeJS.Signals) {
  try {
    // oxlint-disable-next-line no-restricted-properties -- The callers have checked the id.
    process.kill(pid, signal);
  } catch {
    // It has ended already.
  }
}
