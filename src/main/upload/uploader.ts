import { setTimeout as sleep } from 'node:timers/promises';
import { ignoringErrors, messageOf } from '../../shared/outcome';
import type { UploadStatus } from '../../shared/web-host';
import type { Log } from '../host';
import type { SiteFiles } from '../publish/site-folder';
import { Unreachable, Untrusted, WrongPassword } from './failures';
import { HostLink } from './host-link';
import { readHost } from './stored-host';

/** Changes this close together become one upload, which they can put off for only so long. */
const BURST = { quietMs: 300, longestMs: 2000 };

/** The wait after a failure doubles each time. A host that answers is asked less often. */
const RETRY = { firstMs: 2000, longestIfUnreachableMs: 30_000, longestMs: 120_000 };

interface UploaderOptions {
  dataDir: string;
  log: Log;
  buildSite(this: void): Promise<SiteFiles>;
  timeoutMs?: number;
}

/** Keeps the stored host up to date. Nothing waits for it, and it never throws. */
export class Uploader {
  private link: HostLink | undefined;
  private timer: NodeJS.Timeout | undefined;
  private running: Promise<void> | undefined;
  /** When the oldest change was made that no upload has picked up yet. */
  private changedAt: number | undefined;
  /** When the oldest change was made that the host lacks. */
  private behindSince: number | undefined;
  private failure: { cause: string; count: number } | undefined;

  constructor(private readonly options: UploaderOptions) {}

  /** Call at the start, and whenever a host may have been stored or removed. */
  followHost(): void {
    const host = ignoringErrors(() => readHost(this.options.dataDir));
    if (host?.id === this.link?.host.id) return;
    this.stop();
    this.link = host && new HostLink(this.options.dataDir, host, this.options.timeoutMs);
    this.siteChanged();
  }

  siteChanged(): void {
    if (!this.link) return;
    this.changedAt ??= Date.now();
    this.behindSince ??= this.changedAt;
    if (this.running || this.failure) return;
    const leftMs = this.changedAt + BURST.longestMs - Date.now();
    this.runAfter(Math.max(0, Math.min(BURST.quietMs, leftMs)));
  }

  status(): UploadStatus {
    const cause = this.failure?.cause ?? null;
    if (this.behindSince === undefined) {
      return cause ? { state: 'unchecked', cause } : { state: 'up-to-date' };
    }
    const seconds = Math.max(0, Math.floor((Date.now() - this.behindSince) / 1000));
    return { state: 'behind', seconds, cause };
  }

  /** Makes one last attempt at what is waiting, and stops. */
  async finish(withinMs: number): Promise<void> {
    const attempt = async (): Promise<void> => {
      await this.running;
      if (this.behindSince !== undefined) await this.run();
    };
    await Promise.race([attempt(), sleep(withinMs, null, { ref: false })]);
    this.stop();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.link?.close();
    this.link = this.running = this.changedAt = this.behindSince = this.failure = undefined;
  }

  private runAfter(delayMs: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.run(), delayMs).unref();
  }

  private run(): Promise<void> | undefined {
    clearTimeout(this.timer);
    this.running = this.link && this.upload(this.link);
    return this.running;
  }

  private async upload(link: HostLink): Promise<void> {
    const { buildSite } = this.options;
    this.changedAt = undefined;
    const error = await link.upload(buildSite, this.behindSince).then(
      () => undefined,
      (thrown: unknown) => thrown,
    );
    if (link !== this.link) return;
    this.running = undefined;
    this.behindSince = link.behindSince ?? this.changedAt;
    if (error) this.failed(error);
    else this.succeeded();
  }

  private succeeded(): void {
    if (this.failure) this.options.log.info('The web site is being uploaded again.');
    this.failure = undefined;
    if (this.changedAt !== undefined) this.siteChanged();
  }

  private failed(error: unknown): void {
    const cause = `${messageOf(error)} ${nextStep(error)}`;
    if (cause !== this.failure?.cause) this.options.log.warn(`An upload failed. ${cause}`);
    const count = this.failure?.count ?? 0;
    this.failure = { cause, count: count + 1 };
    // Hosts lock an account, or ban the rink's address, after a few wrong passwords.
    if (error instanceof WrongPassword) return;
    const longestMs = error instanceof Unreachable ? RETRY.longestIfUnreachableMs : RETRY.longestMs;
    this.runAfter(Math.min(RETRY.firstMs * 2 ** count, longestMs));
  }
}

function nextStep(error: unknown): string {
  return error instanceof WrongPassword || error instanceof Untrusted
    ? 'In the settings, open Web site and press “Test or change”.'
    : 'The kiosk keeps trying.';
}
