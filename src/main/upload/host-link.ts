import { Refused } from '../../tournament/refused';
import { causeOf } from '../files/disk-errors';
import type { SiteFiles } from '../publish/site-folder';
import { connect } from './connect';
import type { Connection } from './connection';
import { explain, Unreachable, WrongPassword } from './failures';
import { mirror, namesToSend, type Receipt } from './mirror';
import { readHostPassword, type StoredHost } from './stored-host';
import { readRecord, withUploadLock, writeRecord, type UploadRecord } from './upload-record';

/** Logging in costs more than sending a score. Most hosts hang up after five idle minutes. */
const KEEP_OPEN_MS = 4 * 60_000;

/** Uploads the site to one stored host, and keeps the connection for the next upload. */
export class HostLink {
  /** After an upload, failed or not: when the oldest change was made that the host lacks. */
  behindSince: number | null = null;
  private connection: Connection | undefined;
  private hangUpTimer: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(
    private readonly dataDir: string,
    readonly host: StoredHost,
    private readonly timeoutMs?: number,
  ) {}

  /**
   * Throws `Refused` with the cause. `buildSite` is called only once it is this process's turn, so
   * that an older site never replaces a newer one.
   */
  upload(buildSite: () => Promise<SiteFiles>, changedAt = Date.now()): Promise<Receipt> {
    const { dataDir, host } = this;
    this.behindSince = changedAt;
    return withUploadLock(dataDir, async () => {
      const record = await readRecord(dataDir, host);
      record.behindSince ??= changedAt;
      const site = buildSite().catch(notBuilt);
      const built = site.catch(() => undefined);
      clearTimeout(this.hangUpTimer);
      try {
        if (record.isPasswordRefused) throw new WrongPassword(host);
        return await this.send(site, record);
      } catch (error) {
        record.isPasswordRefused = error instanceof WrongPassword;
        throw error;
      } finally {
        this.hangUpTimer = setTimeout(() => this.hangUp(), KEEP_OPEN_MS).unref();
        const files = await built;
        if (files && namesToSend(files, record.known).length === 0) record.behindSince = null;
        this.behindSince = record.behindSince;
        await writeRecord(dataDir, host, record);
      }
    });
  }

  /** Also ends an upload that is under way. */
  close(): void {
    this.isClosed = true;
    this.hangUp();
  }

  private async send(site: Promise<SiteFiles>, record: UploadRecord): Promise<Receipt> {
    const { dataDir, host } = this;
    const wasKept = this.connection !== undefined;
    const connection = this.connection ?? (await this.logIn());
    try {
      const target = { connection, folder: host.folder, known: record.known };
      return await mirror(target, site, () => writeRecord(dataDir, host, record));
    } catch (error) {
      this.hangUp();
      const failure = explain(error, host);
      // A kept connection may have died unnoticed, which says nothing about the host.
      if (wasKept && failure instanceof Unreachable) return this.send(site, record);
      throw failure;
    }
  }

  private async logIn(): Promise<Connection> {
    this.requireOpen();
    const password = await readHostPassword(this.dataDir, this.host);
    this.connection = await connect(this.host, password, this.timeoutMs);
    const { connection } = this;
    this.requireOpen();
    return connection;
  }

  private requireOpen(): void {
    if (!this.isClosed) return;
    this.hangUp();
    throw new Refused('Publishing was stopped.');
  }

  private hangUp(): void {
    clearTimeout(this.hangUpTimer);
    this.connection?.close();
    this.connection = undefined;
  }
}

function notBuilt(error: unknown): never {
  if (error instanceof Refused) throw error;
  throw new Refused(`The web site could not be made: ${causeOf(error)}.`);
}
