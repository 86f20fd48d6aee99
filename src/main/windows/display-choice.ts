import type { Display } from 'electron';
import type { Content } from '../../shared/content';

export type ConnectedDisplay = Pick<
  Display,
  'id' | 'label' | 'bounds' | 'scaleFactor' | 'touchSupport'
>;

const IDENTITY = /^(?:(.*), )?(\d+x\d+), id (-?\d+)$/;

export interface DisplayChoice {
  staff: ConnectedDisplay;
  /** Unset when one window does both jobs. */
  lobby?: ConnectedDisplay;
  /** What tournament.yaml names but is not plugged in. */
  missing: string[];
}

/** Left to right, then top to bottom: a display's number is its place here. Mirrors count once. */
export function inOrder<Each extends ConnectedDisplay>(displays: Each[]): Each[] {
  const corner = ({ bounds }: ConnectedDisplay): string => `${bounds.x},${bounds.y}`;
  return displays
    .filter((display, index) => displays.findIndex((d) => corner(d) === corner(display)) === index)
    .toSorted((a, b) => a.bounds.x - b.bounds.x || a.bounds.y - b.bounds.y);
}

/** Where the file is silent, staff get the touchscreen, or else the primary display. */
export function chooseDisplays(
  connected: ConnectedDisplay[],
  primary: ConnectedDisplay,
  named: Content['displays'],
): DisplayChoice {
  const displays = inOrder(connected);
  const missing = [named.lobby, named.staff].filter(
    (name): name is string => name !== undefined && matching(displays, name).length === 0,
  );

  // Two monitors of one model share a name.
  const lobbyMatches = matching(displays, named.lobby);
  const namedLobby = lobbyMatches.find((display) => !isTouchscreen(display)) ?? lobbyMatches[0];
  const staffMatches = matching(displays, named.staff);
  const free = displays.filter((display) => display !== namedLobby);
  const staff =
    staffMatches.find((display) => display !== namedLobby) ??
    staffMatches[0] ??
    free.find(isTouchscreen) ??
    free.find(({ id }) => id === primary.id) ??
    free[0] ??
    namedLobby ??
    primary;
  const lobby = namedLobby ?? displays.find((display) => display !== staff);
  return { staff, lobby: lobby === staff ? undefined : lobby, missing };
}

/**
 * What Setup stores for a display, such as "DELL P2219H, 1920x1080, id 42". Unlike the display's
 * number, none of it changes when the displays are rearranged.
 */
export function identityOf(display: ConnectedDisplay): string {
  return [labelOf(display), sizeOf(display), `id ${display.id}`].filter(Boolean).join(', ');
}

/** The displays that a setting could mean: by number, by name, or by `identityOf`. */
function matching(displays: ConnectedDisplay[], setting = ''): ConnectedDisplay[] {
  const wanted = setting.trim().toLowerCase();
  const [, label = '', size, id] = IDENTITY.exec(wanted) ?? [];
  const hasLabel = (display: ConnectedDisplay, text: string): boolean =>
    labelOf(display).toLowerCase() === text;
  if (!id) {
    return displays.filter(
      (display, index) => wanted === String(index + 1) || (wanted && hasLabel(display, wanted)),
    );
  }
  // An id can change with a restart or another socket, and a size with the display's settings.
  const ofModel = displays.filter((display) => hasLabel(display, label));
  const closestFirst = [
    ofModel.filter((display) => String(display.id) === id && sizeOf(display) === size),
    ofModel.filter((display) => sizeOf(display) === size),
    ofModel.filter((display) => String(display.id) === id),
    label ? ofModel : [],
  ];
  return closestFirst.find((found) => found.length > 0) ?? [];
}

function labelOf({ label }: ConnectedDisplay): string {
  return label.replace(/\s+/g, ' ').trim();
}

/** In the display's own pixels, whatever its scaling. */
export function sizeOf({ bounds, scaleFactor }: ConnectedDisplay): string {
  return [bounds.width, bounds.height].map((side) => Math.round(side * scaleFactor)).join('x');
}

function isTouchscreen({ touchSupport }: ConnectedDisplay): boolean {
  return touchSupport === 'available';
}
