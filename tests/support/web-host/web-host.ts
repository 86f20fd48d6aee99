import { execFileSync, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { extname, join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { killGroup } from '../../e2e/support/processes';
import { startLine } from './line';
import { PASSWORD, servers } from './servers';

export const protocols = ['sftp', 'ftps'] as const;

/** Debian's own servers, on several loopback addresses. */
export const canRunHosts = process.platform === 'linux';

const NOBODY = 65_534;

/**
 * An empty account on a real server, whose public_html is also served over HTTP.
 * The kiosk reaches it through `line`. `cleanUp` is the test's way to run something at its end.
 */
export async function startWebHost(kind: keyof typeof servers, cleanUp, firstOptions = {}) {
  const server = servers[kind];
  const root = fs.mkdtempSync(join(tmpdir(), 'kiosk-host-'));
  const [home, log] = [join(root, 'home'), join(root, 'log')];
  const publicHtml = join(home, 'public_html');
  const isRoot = process.getuid() === 0;
  const [uid, gid] = isRoot ? [NOBODY, NOBODY] : [process.getuid(), process.getgid()];
  // Addresses of its own, so that hosts in parallel tests can use the same ports.
  const network = `127.${randomInt(1, 255)}.${randomInt(1, 255)}`;
  const [address, name] = [`${network}.1`, `${network}.2`];
  const place = { root, home, uid, gid, address };
  const handOver = () => execFileSync('chown', ['-R', `${uid}:${gid}`, root]);
  fs.mkdirSync(publicHtml, { recursive: true });
  fs.writeFileSync(log, '');

  const line = await startLine({ from: name, to: address, ports: server.ports });
  const web = createServer((request, response) => serveFile(publicHtml, request, response));
  await once(web.listen(0, '127.0.0.1'), 'listening');
  let child;

  async function stop() {
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    killGroup(child);
    await once(child, 'exit');
  }

  /** `settings` are lines for the server's own file. `isFull` makes every write fail. */
  async function restart({ settings = [], isFull = false } = {}) {
    line.cut();
    await stop();
    const { command, env } = server.configure(place, settings);
    handOver();
    const script = `${isFull ? "trap '' XFSZ; ulimit -f 0; " : ''}exec "$@"`;
    // Pure-FTPd would take a piped input for a client's connection.
    const options = { uid, gid, env, cwd: root, detached: true, stdio: ['ignore', 'pipe', 'pipe'] };
    child = spawn('/bin/sh', ['-c', script, 'sh', ...command], options);
    let printed = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (printed += text));
    while (!(await accepts(address, server.ports[0]))) {
      if (child.exitCode !== null) throw new Error(`${printed}${fs.readFileSync(log, 'utf8')}`);
      await sleep(20);
    }
  }

  cleanUp(async () => {
    line.stop();
    web.close().closeAllConnections();
    await stop();
    fs.rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  });

  const { protocol, user, ports } = server;
  const folder = join(publicHtml, 'hockey');
  const host = {
    /** As the kiosk stores it. */
    account: { protocol, name, port: ports[0], user, folder, pin: server.makeIdentity(place) },
    url: `${protocol}://${user}@${name}:${ports[0]}/public_html/hockey`,
    password: PASSWORD,
    siteUrl: `http://127.0.0.1:${web.address().port}/hockey`,
    certificate: join(root, 'certificate'),
    home,
    folder,
    line,
    restart,
    stop,
    passwordsTried: () => server.passwordsTried(log),
    files: (within = folder) => filesUnder(within),
    /** Puts a file there as the account's owner would, by its path from the home folder. */
    put(path, text) {
      fs.mkdirSync(join(home, path, '..'), { recursive: true });
      fs.writeFileSync(join(home, path), text);
      handOver();
    },
    /** Returns the new fingerprint. */
    async changeIdentity() {
      const fingerprint = server.makeIdentity(place);
      await restart();
      return fingerprint;
    },
  };
  await restart(firstOptions);
  return host;
}

/** Each file's bytes as Latin-1, which compares exactly and prints readably. */
export function filesUnder(folder): Record<string, string> {
  if (!fs.existsSync(folder)) return {};
  const entries = fs.readdirSync(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((at) => join(at.parentPath, at.name));
  return Object.fromEntries(
    paths.flatMap((path) => {
      try {
        return [[relative(folder, path), fs.readFileSync(path, 'latin1')]];
      } catch {
        // An upload has renamed it since.
        return [];
      }
    }),
  );
}

const types = { '.html': 'text/html', '.svg': 'image/svg+xml', '.json': 'application/json' };

function serveFile(folder, request, response) {
  const { pathname } = new URL(request.url, 'http://127.0.0.1');
  const file = join(folder, pathname.replace(/\/$/, '/index.html'));
  fs.readFile(file, (error, bytes) => {
    const type = types[extname(file)] ?? 'application/octet-stream';
    response.writeHead(error ? 404 : 200, { 'Content-Type': type }).end(bytes);
  });
}

function accepts(host, port) {
  const socket = connect({ host, port });
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
