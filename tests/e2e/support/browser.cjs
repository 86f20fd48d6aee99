// A browser for the web site: one plain window, with none of the kiosk's code.
const { app, BrowserWindow } = require('electron');

app.commandLine.appendSwitch('no-proxy-server');
app.on('session-created', (session) => session.setSpellCheckerLanguages([]));
void app
  .whenReady()
  .then(() => new BrowserWindow({ frame: false }).loadURL('data:text/html,index.html'));
