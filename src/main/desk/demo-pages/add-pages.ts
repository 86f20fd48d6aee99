import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import bakery from './bakery.svg?raw';
import hotSprings from './hot-springs.svg?raw';
import lumber from './lumber.svg?raw';
import map from './map.svg?raw';
import pages from './pages.yaml?raw';
import skateShop from './skate-shop.svg?raw';

const images = { bakery, 'hot-springs': hotSprings, lumber, map, 'skate-shop': skateShop };

/** Adds slides and invented sponsors to the demo's tournament.yaml. */
export function addDemoPages(dataDir: string): void {
  for (const [name, svg] of Object.entries(images))
    writeFileSync(join(dataDir, `${name}.svg`), svg);
  appendFileSync(join(dataDir, 'tournament.yaml'), pages);
}
