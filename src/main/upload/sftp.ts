import { createHash } from 'node:crypto';
import { createConnection, type Socket } from 'node:net';
import {
  Client,
  type AuthHandlerMiddleware,
  type FileEntryWithStats,
  type SFTPWrapper,
  type Stats,
} from 'ssh2';
import type { HostIdentity, WebHost } from '../../shared/web-host';
import { codeOf } from '../files/disk-errors';
import { temporaryName } from '../publish/ownership';
import { isTrusted, NOT_A_FILE, type Connection } from './connection';
import { Denied, refusals, Untrusted, WrongPassword } from './failures';

/** SFTP's status codes. It has none for a full disk, which is a plain failure. */
const [NO_SUCH_FILE, PERMISSION_DENIED, FAILURE] = ['2', '3', '4'];

/** Each piece is acknowledged, so a large photo on a slow line is not taken for a dead one. */
const PIECE_BYTES = 30_000;

type Done<Value> = (error?: Error | null, value?: Value) => void;

/** Turns the library's callbacks into promises that fail when the line breaks or falls silent. */
class Line {
  private readonly waiting = new Set<(error: Error) => void>();
  private failure: Error | undefined;

  constructor(
    private readonly socket: Socket,
    timeoutMs: number,
  ) {
    socket.setTimeout(timeoutMs);
    socket.on('timeout', () => this.waiting.size > 0 && this.end(new Error('timeout')));
    socket.on('error', (error) => this.end(error));
    socket.on('close', () => this.end(new Error('the host hung up')));
  }

  ask<Value = void>(request: (done: Done<Value>) => void): Promise<Value> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      request((error, value) => {
        this.waiting.delete(reject);
        if (error) reject(error);
        else resolve(value as Value);
      });
      this.waiting.add(reject);
    });
  }

  end(error: Error): void {
    this.failure ??= error;
    for (const reject of this.waiting) reject(this.failure);
    this.socket.destroy();
  }
}

export async function open(host: WebHost, password: string, ms: number): Promise<Connection> {
  const sock = createConnection({ host: host.name, port: host.port, noDelay: true });
  const line = new Line(sock, ms);
  const client = new Client().on('error', (error) => line.end(error));
  const identity: HostIdentity = { fingerprint: '', isVerified: false };

  function hostVerifier(key: Buffer): boolean {
    // As ssh-keygen and hosting panels print it.
    const hash = createHash('sha256').update(key).digest('base64').replace(/=+$/, '');
    identity.fingerprint = `SHA256:${hash}`;
    if (!isTrusted(host, identity)) line.end(new Untrusted(host, identity));
    return isTrusted(host, identity);
  }

  try {
    const authHandler = oneAttempt(host, password, line);
    await line.ask((done) =>
      client
        .once('ready', done)
        .connect({ sock, username: host.user, hostVerifier, authHandler, readyTimeout: 0 }),
    );
    const sftp = await line.ask<SFTPWrapper>((done) =>
      client.sftp((error, channel) => done(error && refusals.noSftp(host), channel)),
    );
    sftp.on('error', (error: Error) => line.end(error));
    sftp.on('close', () => line.end(new Error('the host hung up')));
    const home = await line.ask<string>((done) => sftp.realpath('.', done));
    return { identity, home, atOnce: 12, ...operations(host, sftp, line) };
  } catch (error) {
    line.end(new Error('closed'));
    throw error;
  }
}

/** The library would try a wrong password in two ways, and a host counts each toward a ban. */
function oneAttempt(host: WebHost, password: string, line: Line): AuthHandlerMiddleware {
  const username = host.user;
  let hasTried = false;
  return (offered: string[] | null, _isPartial, next) => {
    if (offered === null) return next({ type: 'none', username });
    if (hasTried) return line.end(new WrongPassword(host));
    hasTried = true;
    if (offered.includes('password')) return next({ type: 'password', username, password });
    if (!offered.includes('keyboard-interactive')) return line.end(refusals.noSftp(host));
    next({
      type: 'keyboard-interactive',
      username,
      prompt: (_name, _help, _language, prompts, answer) => answer(prompts.map(() => password)),
    });
  };
}

function operations(
  host: WebHost,
  sftp: SFTPWrapper,
  line: Line,
): Omit<Connection, 'identity' | 'home' | 'atOnce'> {
  /** Words the host's refusal to work on `path`. */
  function refused(path: string): (error: unknown) => never {
    return (error) => {
      const code = codeOf(error);
      if (code === FAILURE) throw refusals.full(host);
      throw code === PERMISSION_DENIED || code === NO_SUCH_FILE
        ? refusals.denied(host, path)
        : error;
    };
  }

  const unlink = (path: string): Promise<void> => line.ask((done) => sftp.unlink(path, done));

  async function write(path: string, bytes: Buffer): Promise<void> {
    const file = await line.ask<Buffer>((done) => sftp.open(path, 'w', 0o644, done));
    const requests = [];
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      const length = Math.min(PIECE_BYTES, bytes.length - at);
      requests.push(line.ask((done) => sftp.write(file, bytes, at, length, at, done)));
    }
    await Promise.all(requests).finally(() => line.ask((done) => sftp.close(file, done)));
  }

  async function rename(from: string, to: string): Promise<void> {
    try {
      await line.ask((done) => sftp.ext_openssh_rename(from, to, done));
    } catch (error) {
      if (!/does not support/.test(String(error))) throw error;
      // Without OpenSSH's extension, a rename cannot replace a file.
      await unlink(to).catch(() => undefined);
      await line.ask((done) => sftp.rename(from, to, done));
    }
  }

  return {
    async list(folder) {
      const entries = await line
        .ask<FileEntryWithStats[]>((done) => sftp.readdir(folder, done))
        .catch((error: unknown) => (codeOf(error) === NO_SUCH_FILE ? [] : refused(folder)(error)));
      return new Map(
        entries.map(({ filename, attrs }) => [filename, attrs.isFile() ? attrs.size : NOT_A_FILE]),
      );
    },
    isFolder: (path) =>
      line
        .ask<Stats>((done) => sftp.stat(path, done))
        .then((stats) => stats.isDirectory(), refused(path))
        .catch((error: unknown) => (error instanceof Denied ? false : Promise.reject(error))),
    makeFolder: (path) =>
      line.ask((done) => sftp.mkdir(path, { mode: 0o755 }, done)).catch(refused(path)),
    removeFolder: (path) => line.ask((done) => sftp.rmdir(path, done)).catch(refused(path)),
    read: (path) => line.ask<Buffer>((done) => sftp.readFile(path, done)).catch(refused(path)),
    async replace(path, bytes, beforeRename) {
      const temporary = temporaryName(path);
      try {
        await write(temporary, bytes);
        await beforeRename?.();
        await rename(temporary, path);
      } catch (error) {
        await unlink(temporary).catch(() => undefined);
        refused(path)(error);
      }
    },
    remove: (path) => unlink(path).catch(refused(path)),
    close: () => line.end(new Error('closed')),
  };
}
