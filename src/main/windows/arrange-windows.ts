import { screen } from 'electron';
import type { WindowRole } from '../../shared/snapshot';
import { chooseDisplays, type DisplayChoice } from './display-choice';
import { returnToFront } from './foreground';
import { openKioskWindow, type KioskWindow } from './open-window';
import type { LaunchOptions } from '../launch-options';
import { isQuitting } from '../recovery/quit';
import type { Store } from '../store';
import { isOnWayland } from './wayland';

/** Keeps a staff window open at all times, and a lobby window while there is a display for it. */
export function openWindows(store: Store, { windowed, route = '/' }: LaunchOptions): void {
  const { log } = store.options;
  const windows: Partial<Record<WindowRole, KioskWindow>> = {};
  let choice = choose();

  function choose(): DisplayChoice {
    const named = store.contentFile.current().content?.displays ?? {};
    const chosen = chooseDisplays(screen.getAllDisplays(), screen.getPrimaryDisplay(), named);
    return windowed || isOnWayland() ? { ...chosen, lobby: undefined, missing: [] } : chosen;
  }

  function open(role: WindowRole, firstRoute = '/'): KioskWindow {
    const area = windowed ? undefined : () => (choice[role] ?? choice.staff).bounds;
    const opened = openKioskWindow(store, { role, route: firstRoute, area });
    opened.window.on('closed', () => {
      delete windows[role];
      setImmediate(arrange);
    });
    // The keyboard's shortcuts belong to the staff page.
    if (role === 'lobby') opened.window.on('focus', () => windows.staff?.window.focus());
    return opened;
  }

  function arrange(): void {
    if (isQuitting()) return;
    if (choice.lobby) windows.lobby ??= open('lobby');
    else windows.lobby?.window.destroy();
    windows.staff ??= open('staff');
    for (const each of Object.values(windows)) each.followDisplay();
  }

  function chooseAgain(): void {
    const before = choice;
    choice = choose();
    if (summary(choice) === summary(before)) return;
    reportChoice();
    // What staff had open must not turn up on the lobby's TV.
    if (!windowed && choice.staff.id !== before.staff.id) windows.staff?.goHome();
    arrange();
  }

  function reportChoice(): void {
    log.info(`Displays: ${summary(choice)}.`);
  }

  windows.staff = open('staff', route);
  arrange();
  reportChoice();
  if (isOnWayland()) {
    log.warn('Under Wayland the kiosk cannot choose displays, so one window does both jobs.');
  }

  screen.on('display-added', chooseAgain);
  screen.on('display-removed', chooseAgain);
  screen.on('display-metrics-changed', chooseAgain);
  store.on('change', chooseAgain);
  if (windowed) return;
  returnToFront(
    () => Object.values(windows).map(({ window }) => window),
    () => store.contentFile.current().content?.loop.idleSeconds ?? Infinity,
  );
}

function summary({ staff, lobby, missing }: DisplayChoice): string {
  const place = ({ bounds: { x, y, width, height } }: typeof staff): string =>
    `${width}x${height} at ${x},${y}`;
  return [
    lobby ? `lobby on ${place(lobby)}, staff on ${place(staff)}` : `one, ${place(staff)}`,
    ...missing.map((name) => `"${name}" is not connected (see --list-displays)`),
  ].join('; ');
}
