import { isIP } from 'node:net';
import { Readable, Writable } from 'node:stream';
import type { TLSSocket } from 'node:tls';
import { Client, enterPassiveModeIPv4, enterPassiveModeIPv6, FTPError } from 'basic-ftp';
import type { HostIdentity, WebHost } from '../../shared/web-host';
import { temporaryName } from '../publish/ownership';
import { isTrusted, NOT_A_FILE, type Connection } from './connection';
import { refusals, Untrusted, WrongPassword } from './failures';
import { Pool } from './pool';

/** A login sends one file at a time, in seven round trips. Shared hosts allow about eight logins. */
const MOST_LOGINS = 6;

/** FTP's reply codes. vsftpd reports a full disk as 451. */
const FULL = [451, 452, 552];
const DENIED = [450, 550, 553];
const NOT_LOGGED_IN = 530;
const UNAVAILABLE = 421;

export async function open(host: WebHost, password: string, ms: number): Promise<Connection> {
  const { client: first, identity } = await logIn(host, password, ms);
  const home = await first.pwd().catch((error: unknown) => {
    first.close();
    throw error;
  });
  const pool = new Pool(first, MOST_LOGINS, async () => (await logIn(host, password, ms)).client);

  /** Runs `task` on a free login, and words the host's refusal to work on `path`. */
  async function on<Value>(path: string, task: (client: Client) => Promise<Value>): Promise<Value> {
    try {
      return await pool.use(task);
    } catch (error) {
      if (hasCode(error, ...FULL)) throw refusals.full(host);
      throw hasCode(error, ...DENIED) ? refusals.denied(host, path) : error;
    }
  }

  return {
    identity,
    home,
    atOnce: MOST_LOGINS,
    list: (folder) => on(folder, (client) => list(client, folder)),
    isFolder: (path) => on(path, (client) => enter(client, path)),
    makeFolder: (path) => on(path, (client) => client.send(`MKD ${path}`)),
    removeFolder: (path) => on(path, (client) => client.removeEmptyDir(path)),
    read: (path) => on(path, (client) => read(client, path)),
    replace: (path, ...rest) => on(path, (client) => replace(client, path, ...rest)),
    remove: (path) => on(path, (client) => client.remove(path)),
    close: () => pool.close(),
  };
}

async function logIn(
  host: WebHost,
  password: string,
  timeoutMs: number,
): Promise<{ client: Client; identity: HostIdentity }> {
  const client = new Client(timeoutMs);
  try {
    await client.connect(host.name, host.port);
    // The certificate is judged below, where one that does not verify can be shown or pinned.
    const servername = isIP(host.name) ? undefined : host.name;
    await client
      .useTLS({ host: host.name, servername, rejectUnauthorized: false })
      .catch((error: unknown) => {
        throw error instanceof FTPError && error.code >= 500 ? refusals.noTls(host) : error;
      });
    const identity = identityOf(client.ftp.socket as TLSSocket);
    if (!isTrusted(host, identity)) throw new Untrusted(host, identity);
    checkDataConnections(client, host, identity);
    await client.login(host.user, password);
    await client.useDefaultSettings();
    return { client, identity };
  } catch (error) {
    client.close();
    // ProFTPD reports too many logins with the code of a wrong password.
    const isBusy = error instanceof FTPError && /maximum|too many/i.test(error.message);
    if (isBusy || hasCode(error, UNAVAILABLE)) throw refusals.busy(host);
    throw hasCode(error, NOT_LOGGED_IN) ? new WrongPassword(host) : error;
  }
}

function identityOf(socket: TLSSocket): HostIdentity {
  const { fingerprint256, subject } = socket.getPeerCertificate();
  const [issuedTo] = [subject?.CN].flat();
  return { fingerprint: fingerprint256, isVerified: socket.authorized, issuedTo };
}

/** Each file travels on a connection of its own, which must end at the same host as the login. */
function checkDataConnections(client: Client, host: WebHost, known: HostIdentity): void {
  client.prepareTransfer = async (ftp) => {
    const reply = await enterPassiveModeIPv6(ftp).catch((error: unknown) =>
      error instanceof FTPError ? enterPassiveModeIPv4(ftp) : Promise.reject(error),
    );
    const socket = ftp.dataSocket as TLSSocket;
    socket.once('secureConnect', () => {
      if (socket.isSessionReused()) return;
      const shown = identityOf(socket);
      if (shown.fingerprint !== known.fingerprint) socket.destroy(new Untrusted(host, shown));
    });
    return reply;
  };
}

async function list(client: Client, folder: string): Promise<Map<string, number>> {
  // Listed from within, since Pure-FTPd reports a folder with a space in its path as empty.
  const entries = (await enter(client, folder)) ? await client.list() : [];
  return new Map(entries.map(({ name, size, isFile }) => [name, isFile ? size : NOT_A_FILE]));
}

/** False if there is no such folder. */
function enter(client: Client, path: string): Promise<boolean> {
  return client
    .cd(path)
    .then(Boolean, (error: unknown) => (hasCode(error, ...DENIED) ? false : Promise.reject(error)));
}

async function read(client: Client, path: string): Promise<Buffer> {
  const pieces: Buffer[] = [];
  const collector = new Writable({
    write(piece: Buffer, _encoding, next) {
      pieces.push(piece);
      next();
    },
  });
  await client.downloadTo(collector, path);
  return Buffer.concat(pieces);
}

async function replace(
  client: Client,
  ...[path, bytes, beforeRename]: Parameters<Connection['replace']>
): Promise<void> {
  const temporary = temporaryName(path);
  try {
    await client.uploadFrom(Readable.from([bytes]), temporary);
    // A host takes a data connection that broke for the end of the file, and reports success.
    if ((await client.size(temporary)) !== bytes.length) throw new Error('a file was cut short');
    await beforeRename?.();
    await client.rename(temporary, path).catch(async (error: unknown) => {
      if (!hasCode(error, ...DENIED)) throw error;
      // On a Windows host, a rename cannot replace a file.
      await client.size(temporary);
      await client.remove(path);
      await client.rename(temporary, path);
    });
  } catch (error) {
    await client.remove(temporary).catch(() => undefined);
    throw error;
  }
}

function hasCode(error: unknown, ...codes: number[]): boolean {
  return error instanceof FTPError && codes.includes(error.code);
}
