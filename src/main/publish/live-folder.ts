import { isDeepStrictEqual } from 'node:util';
import { clockFacts, type PublicSiteData } from '../../documents/public-site-data';
import { Refused } from '../../tournament/refused';
import { causeOf } from '../files/disk-errors';
import type { Store } from '../store';
import { buildSite } from './build-site';
import { ImageRenderer } from './image-renderer';
import { sourceInStore } from './load-site-data';
import { contains, isIntact, requireFolder, writeSite, type SiteFiles } from './site-folder';

/** Long enough for a score to be acknowledged first, and for changes that come together to be one write. */
const SETTLE_MS = 150;
/** How often to try again after a failure, and to check the files and the clock. */
const CHECK_AGAIN_MS = 5000;
const SLOW_MS = 10_000;

interface WrittenSite {
  /** All of the lobby's snapshot that the site is made from. */
  inputs: unknown;
  data: PublicSiteData;
  files: SiteFiles;
  warning: string | null;
}

/** Keeps the site in one folder up to date. Nothing waits for it, and it never throws. */
export class LiveFolder {
  private readonly imageRenderer: ImageRenderer;
  private timer: NodeJS.Timeout | undefined;
  private state: 'idle' | 'due' | 'writing' | 'outdated while writing' | 'stopped' = 'idle';
  /** What is in the folder, unless the last attempt failed. */
  private written: WrittenSite | undefined;

  constructor(
    private readonly store: Store,
    private readonly folder: string,
  ) {
    this.imageRenderer = new ImageRenderer(store.options.host, store.options.dataDir);
  }

  /** Call after any change. It never postpones a write that is due, however fast changes come. */
  update(): void {
    if (this.state === 'idle') this.wait('due');
    else if (this.state === 'writing') this.state = 'outdated while writing';
  }

  stop(): void {
    this.report(null);
    this.state = 'stopped';
    clearTimeout(this.timer);
  }

  private wait(state: 'idle' | 'due'): void {
    this.state = state;
    clearTimeout(this.timer);
    const delayMs = state === 'due' ? SETTLE_MS : CHECK_AGAIN_MS;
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
    if (this.state !== 'stopped') this.wait(this.state === 'writing' ? 'idle' : 'due');
  }

  /** Returns what staff should know even so, such as a photo that was left out. */
  private async write(): Promise<string | null> {
    const { dataDir } = this.store.options;
    // A folder elsewhere is never made: that would hide a drive or a share that is not there.
    const mustExist = !(await contains(dataDir, this.folder));
    if (mustExist) await requireFolder(this.folder);
    const { written } = this;
    if (written && this.isCurrent(written) && (await isIntact(this.folder, written.files))) {
      return written.warning;
    }

    const inputs = this.inputs();
    const { data, images } = sourceInStore(this.store);
    const { files, warnings } = await buildSite(data, images, this.imageRenderer);
    if (this.state === 'stopped') return null;
    await writeSite(this.folder, files, { dataDir, mustExist });
    const warning = warnings.length > 0 ? `On the web site: ${warnings.join(' ')}` : null;
    this.written = { inputs, data, files, warning };
    return warning;
  }

  private inputs(): unknown {
    const { content, desk, imageUrls } = this.store.snapshot('lobby', 'out');
    return { content, desk, imageUrls };
  }

  private isCurrent({ inputs, data }: WrittenSite): boolean {
    return isDeepStrictEqual(
      [this.inputs(), clockFacts(data, this.store.clock.now())],
      [inputs, clockFacts(data, data.now)],
    );
  }

  private report(problem: string | null): void {
    if (this.state !== 'stopped') this.store.setWebsiteProblem(problem);
  }
}
