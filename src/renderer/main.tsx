import './theme.css';
import { lazy } from 'react';
import { createRoot } from 'react-dom/client';
import { MemoryRouter } from 'react-router-dom';
import { App } from './app';
import { watchInput } from './input/activity';
import { connect, Connected, reportError } from './input/connection';
import { lockDownInput } from './input/lockdown';
import { loadFonts } from './ui/fonts';

const SetupWindow = lazy(() => import('./staff/settings/setup/setup-window'));

// Setup shows this page in a frame, which has no bridge of its own.
window.kiosk ??= window.parent.kiosk;
window.addEventListener('error', (event) => reportError(event.error ?? event.message));
window.addEventListener('unhandledrejection', (event) => reportError(event.reason));

const query = new URLSearchParams(location.search);
const root = createRoot(document.getElementById('root') ?? document.body);
await (query.has('setup') ? showSetup() : showKiosk(query.get('route') ?? '/'));

async function showKiosk(route: string): Promise<void> {
  // The loop decides where a reloaded page stands.
  history.scrollRestoration = 'manual';
  lockDownInput();
  await Promise.all([connect(), loadFonts()]);
  watchInput();
  root.render(
    <Connected>
      <MemoryRouter initialEntries={[route.startsWith('/') ? route : `/${route}`]}>
        <App />
      </MemoryRouter>
    </Connected>,
  );
}

async function showSetup(): Promise<void> {
  document.documentElement.dataset.setup = '';
  await Promise.all([connect(), loadFonts()]);
  root.render(
    <Connected>
      <SetupWindow />
    </Connected>,
  );
}
