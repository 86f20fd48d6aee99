import { relative } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Problem } from '../../shared/problem';
import type { WindowRole } from '../../shared/snapshot';
import type { Images } from '../settings/images';

const MAX_FAILURES = 3;
/** An image near the end of a long loop fails only once a loop. */
const WITHIN_SECONDS = 30 * 60;

/**
 * Takes the organizer's images off the screen if a page keeps failing while they are on it. No limit
 * on a file can foresee all that is slow to draw. They come back once any of them changes.
 */
export class ImageGuard {
  private watched: Images = {};
  private failures: { role: WindowRole; at: number }[] = [];
  private isBlocking = false;

  constructor(
    private readonly dataDir: string,
    private readonly images: () => Images,
  ) {}

  /** Returns the problem if this failure is the one that takes the images off. */
  recordFailure(role: WindowRole, now = process.uptime()): Problem | undefined {
    if (this.problem() || Object.keys(this.watched).length === 0) return undefined;
    this.failures = [
      ...this.failures.filter(({ at }) => now - at < WITHIN_SECONDS),
      { role, at: now },
    ];
    // By window, since both fail together and that is one event.
    this.isBlocking = this.failures.filter((each) => each.role === role).length >= MAX_FAILURES;
    return this.problem();
  }

  /** What to tell staff, for as long as the images are off. */
  problem(): Problem | undefined {
    const images = this.images();
    if (!isDeepStrictEqual(images, this.watched))
      [this.watched, this.failures, this.isBlocking] = [images, [], false];
    if (!this.isBlocking) return undefined;
    const files = new Set(Object.values(images).map(({ path }) => relative(this.dataDir, path)));
    return {
      cause: `The screen kept freezing, so it is shown without its images: ${[...files].join(', ')}.`,
      fix: 'Replace the one that is slow to draw, most likely an SVG, with a PNG. The others then come back.',
    };
  }
}
