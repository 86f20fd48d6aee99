import { expect, test } from 'vitest';
import {
  chooseDisplays,
  identityOf,
  type ConnectedDisplay,
} from '../../../../src/main/windows/display-choice';

const screenAt = (x: number, label: string, touchSupport = 'unknown') =>
  ({
    id: x,
    label,
    touchSupport,
    scaleFactor: 1,
    bounds: { x, y: 0, width: 1920, height: 1080 },
  }) as ConnectedDisplay;

const tv = screenAt(0, 'Big TV');
const monitor = screenAt(1920, 'Monitor');
const twin = screenAt(3840, 'Monitor');
const touch = screenAt(1920, 'Touch', 'available');
const mirror = { ...tv, id: 7, label: 'Mirror' };

test.each([
  ['one display does both jobs', [tv], {}, { staff: tv }],
  ['mirrors count once', [tv, mirror], {}, { staff: tv }],
  ['staff get the touchscreen', [tv, touch], {}, { lobby: tv, staff: touch }],
  ['or else the primary display', [monitor, tv], {}, { lobby: tv, staff: monitor }],
  ['numbers go left to right', [monitor, tv], { staff: '1' }, { lobby: monitor, staff: tv }],
  ['names ignore case', [tv, monitor], { lobby: ' big tv' }, { lobby: tv, staff: monitor }],
  ['both jobs on one, by choice', [tv, monitor], { lobby: '2', staff: '2' }, { staff: monitor }],
  [
    'two of one model are told apart',
    [monitor, twin],
    { lobby: 'Monitor', staff: 'Monitor' },
    { lobby: monitor, staff: twin },
  ],
  [
    'an absent one is named',
    [tv],
    { lobby: '1', staff: 'Touch' },
    { staff: tv, missing: ['Touch'] },
  ],
])('%s', (_name, connected, named, expected) => {
  expect(chooseDisplays(connected, connected[0], named)).toEqual({ missing: [], ...expected });
});

const placed = (display, x, more = {}) => ({
  ...display,
  bounds: { ...display.bounds, x },
  ...more,
});
const small = (display) => ({ ...display, bounds: { ...display.bounds, width: 1280 } });
const [plain, otherPlain] = [screenAt(0, ''), screenAt(1920, '')];

test.each([
  ['two models', tv, monitor, {}, {}],
  ['two of one model', monitor, twin, {}, {}],
  ['two with no name', plain, otherPlain, {}, {}],
  ['two models with new ids', tv, monitor, { id: 8 }, { id: 9 }],
  ['a model with a new id and scaling', tv, monitor, { id: 8, scaleFactor: 2 }, { id: 9 }],
  ['two sizes whose ids are swapped', plain, small(otherPlain), { id: 1920 }, { id: 0 }],
  [
    'a touchscreen and its like, with new ids',
    monitor,
    placed(touch, 0, { label: 'Monitor' }),
    { id: 8 },
    { id: 9 },
  ],
])(
  'what Setup stored still holds once %s have changed places',
  (_name, lobby, staff, ...changes) => {
    const named = { lobby: identityOf(lobby), staff: identityOf(staff) };
    const now = { lobby: placed(lobby, 5000, changes[0]), staff: placed(staff, 0, changes[1]) };
    expect(chooseDisplays([now.staff, now.lobby], now.lobby, named)).toEqual({
      ...now,
      missing: [],
    });
  },
);
