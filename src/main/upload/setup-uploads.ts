import { join } from 'node:path';
import type { Outcome } from '../../shared/outcome';
import type { WebHostAction } from '../../shared/web-host';
import type { RehearsalStart } from '../clock';
import { LOG_NAME } from '../desk/storage/log-status';
import { stampOf } from '../files/read-file';
import { watchFiles } from '../files/watch';
import type { Canvas, Log } from '../host';
import type { SiteFiles } from '../publish/site-folder';
import { siteOnDisk } from '../publish/site-on-disk';
import { contentPath } from '../settings/load';
import { HostActions } from './host-actions';
import { hostFile } from './host-file';
import { Uploader } from './uploader';

interface SetupUploadsOptions {
  dataDir: string;
  log: Log;
  host: Canvas;
  now?: RehearsalStart;
}

/** How long Setup lives on after its window has closed, to send the last save. */
const LAST_UPLOAD_MS = 60_000;

/** Setup's side of publishing. It uploads too, since the kiosk is not running for most of the year. */
export class SetupUploads {
  private readonly uploader: Uploader;
  private readonly actions: HostActions;
  private stamps = '';

  constructor(private readonly options: SetupUploadsOptions) {
    const { dataDir, log, host, now } = options;
    const buildSite = async (): Promise<SiteFiles> => (await siteOnDisk(dataDir, host)).files;
    this.uploader = new Uploader({ dataDir, log, buildSite });
    this.actions = new HostActions({
      ...options,
      isRehearsal: now !== undefined,
      uploadStatus: () => this.follow().status(),
      hostChanged: () => this.follow(),
    });
    watchFiles(
      () => [...this.sources(), hostFile(dataDir)],
      () => {
        this.follow();
        return true;
      },
    );
  }

  run(action: WebHostAction): Promise<Outcome> {
    return this.actions.run(action);
  }

  /** Call before quitting, since organizers close the window right after Save. */
  finish(): Promise<void> {
    return this.follow().finish(LAST_UPLOAD_MS);
  }

  private sources(): string[] {
    const { dataDir } = this.options;
    return [contentPath(dataDir), join(dataDir, LOG_NAME)];
  }

  /** Tells the uploader what has changed on the disk. */
  private follow(): Uploader {
    if (!this.options.now) this.uploader.followHost();
    const stamps = this.sources().map(stampOf).join();
    if (stamps !== this.stamps) this.uploader.siteChanged();
    this.stamps = stamps;
    return this.uploader;
  }
}
