import { expect, test } from 'vitest';
import { chooseDisplays, type ConnectedDisplay } from '../../../../src/main/windows/display-choice';

const screenAt = (x: number, label: string, touchSupport = 'unknown') =>
  ({
    id: x,
    label,
    touchSupport,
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
