import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';

/** The network between the kiosk and a server: a relay that can delay, cut or swallow traffic. */
export async function startLine(ends: { from: string; to: string; ports: number[] }) {
  const sockets = new Set<Socket>();
  const line = {
    /** Added to each round trip, and to opening a connection. */
    delayMs: 0,
    /** As with a pulled cable, nothing arrives and nobody is told. */
    isDown: false,
    /** Counts the pieces of data, in both directions. */
    pieces: 0,
    connections: 0,
    /** Called for each piece. It can call `cut`, and the piece is then lost. */
    onPiece: (_piece: { port: number; isUpward: boolean; cutOne(): void }) => {},
    cut() {
      for (const socket of sockets) socket.destroy();
    },
    stop() {
      for (const server of servers) server.close();
      line.cut();
    },
  };

  function relay(near: Socket, port: number) {
    if (port === ends.ports[0]) line.connections += 1;
    const far = connect({ host: ends.to, port, noDelay: true, allowHalfOpen: true });
    const openAt = Date.now() + line.delayMs;
    let isLost = false;
    const cutOne = () => [near, far].forEach((socket) => socket.destroy());
    for (const [source, sink] of [
      [near, far],
      [far, near],
    ]) {
      let queue = Promise.resolve();
      const later = (deliver) => {
        // A connection that has lost a piece can never go on.
        if ((isLost ||= line.isDown)) return;
        const dueAt = Math.max(Date.now(), openAt) + line.delayMs / 2;
        queue = queue.then(async () => {
          if (dueAt > Date.now()) await new Promise((go) => setTimeout(go, dueAt - Date.now()));
          if (!sink.destroyed) deliver();
        });
      };
      sockets.add(source);
      source.on('error', () => {});
      source.on('data', (piece) => {
        line.pieces += 1;
        line.onPiece({ port, isUpward: source === near, cutOne });
        later(() => sink.write(piece));
      });
      source.on('end', () => later(() => sink.end()));
      source.on('close', () => {
        sockets.delete(source);
        later(() => sink.destroySoon());
      });
    }
  }

  const servers = ends.ports.map((port) =>
    createServer({ noDelay: true, allowHalfOpen: true }, (near) => relay(near, port)).listen(
      port,
      ends.from,
    ),
  );
  await Promise.all(servers.map((server) => once(server, 'listening')));
  return line;
}
