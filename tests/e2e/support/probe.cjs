// Loaded into the main process through NODE_OPTIONS, so that a test can act there with no debugger
// and the product needs no hooks. It runs each script sent to its socket, and returns the result.
const { appendFileSync, readFileSync } = require('node:fs');
const { createServer } = require('node:net');
const path = require('node:path');
const { runInThisContext } = require('node:vm');

if (process.type === 'browser') {
  const folder = process.env.KIOSK_PROBE_DIR;
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    let script = '';
    socket.on('error', () => {});
    socket.on('data', (chunk) => (script += chunk));
    socket.on('end', async () => {
      try {
        socket.end(JSON.stringify({ value: await runInThisContext(script)(require('electron')) }));
      } catch (error) {
        socket.end(JSON.stringify({ error: String(error) }));
      }
    });
  });
  server.listen(path.join(folder, `${process.pid}.sock`)).unref();
  const startedAt = readFileSync('/proc/self/stat', 'utf8').split(') ').at(-1).split(' ')[19];
  appendFileSync(path.join(folder, 'pids'), `${process.pid} ${startedAt}\n`);
}
