import { app, screen, type Display } from 'electron';
import type { NamedDisplay } from '../../shared/settings/actions';
import { identityOf, inOrder, sizeOf } from '../windows/display-choice';
import { preferX11 } from '../windows/wayland';

/** The text that --list-displays prints. */
export async function listDisplays(): Promise<string> {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Error('There is no display here. Run --list-displays in a terminal on the desktop.');
  }
  preferX11();
  await app.whenReady();
  const displays = namedDisplays();
  return [
    'Displays, from left to right:',
    ...displays.map(({ number, description }) => `  ${number}  ${description}`),
    '',
    'Choose in Setup (--setup) under This PC, or by number or name in tournament.yaml:',
    '  displays:',
    '    lobby: 1',
    `    staff: ${Math.min(displays.length, 2)}`,
  ].join('\n');
}

export function namedDisplays(): NamedDisplay[] {
  return inOrder(screen.getAllDisplays()).map((display, index) => ({
    number: String(index + 1),
    identity: identityOf(display),
    description: describeDisplay(display),
  }));
}

function describeDisplay(display: Display): string {
  const { id, label, touchSupport } = display;
  const notes = [
    label && `"${label}"`,
    sizeOf(display),
    id === screen.getPrimaryDisplay().id && 'primary',
    touchSupport === 'available' && 'touchscreen',
  ];
  return notes.filter(Boolean).join(', ');
}
