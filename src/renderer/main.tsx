import './theme.css';
import { createRoot } from 'react-dom/client';
import { MemoryRouter } from 'react-router-dom';
import { App } from './app';
import { watchInput } from './kiosk/activity';
import { connect, reportError } from './kiosk/connection';
import { lockDownInput } from './kiosk/input';
import { loadFonts } from './ui/fonts';

lockDownInput();
window.addEventListener('error', (event) => reportError(event.error ?? event.message));
window.addEventListener('unhandledrejection', (event) => reportError(event.reason));

await Promise.all([connect(), loadFonts()]);
watchInput();

const route = new URLSearchParams(location.search).get('route') ?? '/';
createRoot(document.getElementById('root') ?? document.body).render(
  <MemoryRouter initialEntries={[route.startsWith('/') ? route : `/${route}`]}>
    <App />
  </MemoryRouter>,
);
