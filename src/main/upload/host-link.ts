import { Refused } from '../../tournament/refused';
import type { SiteFiles } from '../publish/site-folder';
import { connect } from './connect';
import type { Connection } from './connection';
import { explain, Unreachable, WrongPassword } from './failures';
import { mirror, type Receipt } from './mirror';
import { readHostPassword, type StoredHost } from './stored-host';
import { readRecord, withUploadLock, writeRecord, type UploadRecord } from './upload-record';

/** Logging in costs more than sending a score. Most hosts hang up after five idle minutes. */
const KEEP_OPEN_MS = 4 * 60_000;

/** Uploads the site to one stored host, and keeps the connection for the next upload. */
export class HostLink {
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
    return withUploadLock(dataDir, async () => {
      const record = await readRecord(dataDir, host);
      if (record.isPasswordRefused) throw new WrongPassword(host);
      const files = await buildSite();
      record.behindSince ??= changedAt;
      clearTimeout(this.hangUpTimer);
      try {
        const receipt = await this.send(files, record);
        record.behindSince = null;
        this.hangUpTimer = setTimeout(() => this.hangUp(), KEEP_OPEN_MS).unref();
        return receipt;
      } catch (error) {
        record.isPasswordRefused = error instanceof WrongPassword;
        throw error;
      } finally {
        await writeRecord(dataDir, host, record);
      }
    });
  }

  /** Also ends an upload that is under way. */
  close(): void {
    this.isClosed = true;
    this.hangUp();
  }

  private async send(files: SiteFiles, record: UploadRecord): Promise<Receipt> {
    const { dataDir, host } = this;
    const wasKept = this.connection !== undefined;
    const connection = this.connection ?? (await this.logIn());
    try {
      const target = { connection, folder: host.folder, known: record.known };
      return await mirror(target, files, () => writeRecord(dataDir, host, record));
    } catch (error) {
      this.hangUp();
      const failure = explain(error, host);
      // A kept connection may have died unnoticed, which says nothing about the host.
      if (wasKept && failure instanceof Unreachable) return this.send(files, record);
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
