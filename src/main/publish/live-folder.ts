import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { hasEnded, type PublicSiteData } from '../../documents/public-site-data';
import { HOME } from '../../documents/website/page';
import { wallClock } from '../../tournament/calendar';
import { Refused } from '../../tournament/refused';
import { causeOf } from '../files/disk-errors';
import type { Store } from '../store';
import { buildSite } from './build-site';
import { contains, exists, requireFolder, writeSite } from './site-folder';
import { sourceInStore } from './load-site-data';
import { ImageRenderer } from './image-renderer';

/** Long enough for a score to be acknowledged first, and for a burst of changes to be one write. */
const SETTLE_MS = 150;
/** How often to try again after a failure, and to look whether the folder is still there. */
const LOOK_AGAIN_MS = 5000;
const SLOW_MS = 10_000;

/** Keeps the site in one folder up to date. Nothing waits for it, and it never throws. */
export class LiveFolder {
  private readonly imageRenderer: ImageRenderer;
  private timer: NodeJS.Timeout | undefined;
  private state: 'idle' | 'writing' | 'outdated while writing' | 'stopped' = 'idle';
  /** What is in the folder, unless the last attempt failed. */
  private written: { facts: unknown; data: PublicSiteData; warning: string | null } | undefined;

  constructor(
    private readonly store: Store,
    private readonly folder: string,
  ) {
    this.imageRenderer = new ImageRenderer(store.options.host);
  }

  /** Call after any change. One that the public cannot see writes nothing. */
  update(): void {
    if (this.state === 'idle') this.runIn(SETTLE_MS);
    else if (this.state === 'writing') this.state = 'outdated while writing';
  }

  stop(): void {
    this.report(null);
    this.state = 'stopped';
    clearTimeout(this.timer);
  }

  private runIn(delayMs: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.run(), delayMs).unref();
  }

  private async run(): Promise<void> {
    this.state = 'writing';
    const slow = `The web site is behind: ${this.folder} is slow to answer. Scores are saved as usual.`;
    this.timer = setTimeout(() => this.report(slow), SLOW_MS).unref();
    try {
      this.report(await this.write());
    } catch (error) {
      this.written = undefined;
      const cause = error instanceof Refused ? error.message : `It failed: ${causeOf(error)}.`;
      this.report(`The web site is out of date. ${cause} The kiosk keeps trying.`);
    }
    this.finish();
  }

  private finish(): void {
    clearTimeout(this.timer);
    if (this.state === 'stopped') return;
    const delayMs = this.state === 'writing' ? LOOK_AGAIN_MS : SETTLE_MS;
    this.state = 'idle';
    this.runIn(delayMs);
  }

  /** Returns what staff should know even so, such as a photo that was left out. */
  private async write(): Promise<string | null> {
    const { dataDir } = this.store.options;
    // A folder elsewhere is never made: that would hide a drive or a share that is not there.
    const mustExist = !(await contains(dataDir, this.folder));
    if (mustExist) await requireFolder(this.folder);
    const hasSite = await exists(join(this.folder, HOME));
    const { content, desk, imageUrls } = this.store.snapshot('lobby', 'out');
    const now = wallClock(this.store.clock.now(), content?.timeZone ?? 'UTC');
    const facts = { content, desk, imageUrls, today: now.date };
    if (hasSite && this.written && isDeepStrictEqual(facts, this.written.facts)) {
      const { data, warning } = this.written;
      // With no draw, the clock alone ends the tournament.
      if (hasEnded(data, now) === hasEnded(data)) return warning;
    }

    const { data, images } = sourceInStore(this.store);
    const { files, warnings } = await buildSite(data, images, this.imageRenderer);
    if (this.state === 'stopped') return null;
    await writeSite(this.folder, files, { dataDir, mustExist });
    const warning = warnings.length > 0 ? `On the web site: ${warnings.join(' ')}` : null;
    this.written = { facts, data, warning };
    return warning;
  }

  private report(problem: string | null): void {
    if (this.state !== 'stopped') this.store.setWebsiteProblem(problem);
  }
}
