import type { Scenery } from '../content';
import lake from './lake.svg?raw';
import mountains from './mountains.svg?raw';
import pond from './pond.svg?raw';

const sceneries: Record<Scenery, string> = { mountains, lake };

/** Where a skater's blades are, and how large the skater is at that distance. */
type Spot = [x: number, y: number, scale: number];

/** Each team's spots, in the order in which they are filled. The second team faces left. */
const teams: { color: string; facing: 1 | -1; spots: Spot[] }[] = [
  {
    color: '#ff6f4d',
    facing: 1,
    spots: [
      [1280, 968, 1.2],
      [1070, 915, 0.88],
      [1250, 862, 0.66],
      [1130, 840, 0.54],
      [985, 868, 0.68],
      [1362, 838, 0.52],
    ],
  },
  {
    color: '#0f9f92',
    facing: -1,
    spots: [
      [1570, 958, 1.12],
      [1730, 900, 0.82],
      [1490, 858, 0.66],
      [1640, 850, 0.6],
      [1835, 862, 0.66],
      [1440, 915, 0.8],
    ],
  },
];

/** The pond as an SVG, before this scenery and with this many skaters on each team. */
export function pondDrawing(scenery: Scenery, playersASide: number): string {
  const skaters = teams
    .flatMap(({ color, facing, spots }) =>
      spots.slice(0, playersASide).map(([x, y, scale]) => ({
        y,
        svg: `<use href="#skater" color="${color}" transform="translate(${x} ${y})scale(${facing * scale} ${scale})"/>`,
      })),
    )
    // The nearest is drawn last.
    .sort((a, b) => a.y - b.y);
  return pond
    .replace('<g id="scenery"/>', sceneries[scenery])
    .replace('<g id="skaters"/>', skaters.map(({ svg }) => svg).join(''));
}
