import type { Display } from 'electron';
import type { Content } from '../../shared/content';

export type ConnectedDisplay = Pick<Display, 'id' | 'label' | 'bounds' | 'touchSupport'>;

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

  const [namedLobby] = matching(displays, named.lobby);
  // Two monitors of one model share a name.
  const staffMatches = matching(displays, named.staff);
  const free = displays.filter((display) => display !== namedLobby);
  const staff =
    staffMatches.find((display) => display !== namedLobby) ??
    staffMatches[0] ??
    free.find(({ touchSupport }) => touchSupport === 'available') ??
    free.find(({ id }) => id === primary.id) ??
    free[0] ??
    namedLobby ??
    primary;
  const lobby = namedLobby ?? displays.find((display) => display !== staff);
  return { staff, lobby: lobby === staff ? undefined : lobby, missing };
}

function matching(displays: ConnectedDisplay[], name: string | undefined): ConnectedDisplay[] {
  const wanted = name?.trim().toLowerCase();
  return displays.filter(
    ({ label }, index) => wanted === String(index + 1) || wanted === label.trim().toLowerCase(),
  );
}
