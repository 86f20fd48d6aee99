import { isDeepStrictEqual } from 'node:util';
import { clockFacts, type PublicSiteData } from '../../documents/public-site-data';
import { oneAtATime } from '../../shared/one-at-a-time';
import type { UploadStatus } from '../../shared/web-host';
import { Refused } from '../../tournament/refused';
import { siteFolderOf } from '../settings/load';
import type { Store } from '../store';
import { Uploader } from '../upload/uploader';
import { buildSite } from './build-site';
import { ImageRenderer } from './image-renderer';
import { LiveFolder } from './live-folder';
import { sourceInStore } from './load-site-data';
import type { SiteFiles } from './site-folder';

/** Long enough for a score to be acknowledged first, and for changes that come together to be one. */
const SETTLE_MS = 150;
const CHECK_CLOCK_MS = 5000;
/** How long a kiosk that quits goes on uploading. It cannot be started again meanwhile. */
const LAST_UPLOAD_MS = 20_000;

/** One state of the tournament. Its site is built when the folder or the host first asks for it. */
interface Edition {
  /** All of the lobby's snapshot that the site is made from. */
  inputs: unknown;
  built?: { data: PublicSiteData; files: Promise<SiteFiles> };
}

/** Notices when a running kiosk's site changes, and tells the live folder and the web host. */
export class LiveSite {
  private readonly imageRenderer: ImageRenderer;
  private readonly uploader: Uploader;
  private readonly inTurn = oneAtATime();
  private readonly clockTimer = setInterval(() => this.check(), CHECK_CLOCK_MS).unref();
  private settleTimer: NodeJS.Timeout | undefined;
  private folder: LiveFolder | undefined;
  private edition: Edition = { inputs: undefined };
  private problems: Record<'folder' | 'pictures', string | null> = { folder: null, pictures: null };

  constructor(private readonly store: Store) {
    const { dataDir, log, host } = store.options;
    this.imageRenderer = new ImageRenderer(host, dataDir);
    this.uploader = new Uploader({ dataDir, log, buildSite: this.files });
    store.liveSite = this;
    store.on('change', this.checkSoon).on('check-host', this.followHost);
    this.followHost();
    this.check();
  }

  uploadStatus(): UploadStatus {
    // A change that has not been looked at yet must not pass for uploaded.
    if (this.settleTimer) this.check();
    return this.uploader.status();
  }

  finish(): Promise<void> {
    return this.uploader.finish(LAST_UPLOAD_MS);
  }

  stop(): void {
    this.store.off('change', this.checkSoon).off('check-host', this.followHost);
    clearInterval(this.clockTimer);
    clearTimeout(this.settleTimer);
    this.folder?.stop();
    this.uploader.stop();
  }

  private readonly followHost = (): void => {
    if (!this.store.isRehearsal) this.uploader.followHost();
  };

  /** Never postpones a check that is due, however fast changes come. */
  private readonly checkSoon = (): void => {
    this.settleTimer ??= setTimeout(() => {
      this.settleTimer = undefined;
      this.check();
    }, SETTLE_MS).unref();
  };

  private check(): void {
    const { content, desk, imageUrls, calendarKey } = this.store.snapshot('lobby', 'out');
    this.followFolder(siteFolderOf(this.store.options.dataDir, content));
    const inputs = { content, desk, imageUrls, calendarKey };
    if (isDeepStrictEqual(inputs, this.edition.inputs) && !this.hasClockChangedSite()) return;
    this.edition = { inputs };
    this.folder?.update();
    this.uploader.siteChanged();
  }

  private hasClockChangedSite(): boolean {
    const data = this.edition.built?.data;
    if (!data) return false;
    return !isDeepStrictEqual(clockFacts(data, this.store.clock.now()), clockFacts(data, data.now));
  }

  private followFolder(path: string | undefined): void {
    if (path === this.folder?.path) return;
    this.folder?.stop();
    this.report({ folder: null, pictures: null });
    this.folder = path
      ? new LiveFolder(path, {
          dataDir: this.store.options.dataDir,
          buildSite: this.files,
          report: (folder) => this.report({ folder }),
        })
      : undefined;
  }

  /** The same Map for as long as the site is the same. */
  private readonly files = async (): Promise<SiteFiles> => {
    const { edition } = this;
    edition.built ??= this.build();
    return edition.built.files.catch((error: unknown) => {
      edition.built = undefined;
      throw error;
    });
  };

  private build(): NonNullable<Edition['built']> {
    const { staff } = this.store.snapshot('staff', 'in').desk ?? {};
    // The desk shows a season that it cannot read as an empty one, which must not replace the site.
    if (staff?.storageProblem && staff.teams.length === 0) {
      throw new Refused('The teams and scores cannot be read, so the site is left as it was.');
    }
    const { data, images } = sourceInStore(this.store);
    const files = this.inTurn(async () => {
      const { dataDir } = this.store.options;
      const { warnings, files: built } = await buildSite(data, images, this.imageRenderer, dataDir);
      this.report({
        pictures: warnings.length > 0 ? `On the web site: ${warnings.join(' ')}` : null,
      });
      return built;
    });
    return { data, files };
  }

  private report(changed: Partial<LiveSite['problems']>): void {
    this.problems = { ...this.problems, ...changed };
    this.store.setWebsiteProblem(this.problems.folder ?? this.problems.pictures);
  }
}
