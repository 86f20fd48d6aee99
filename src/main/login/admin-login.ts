import { isDeepStrictEqual } from 'node:util';
import { refuse, type Outcome } from '../../shared/outcome';
import type { Log } from '../host';
import { hasOwnLogin, LOGIN_NAME, opens, readLogin, sampleLogin, writeLogin } from './credentials';
import type { Credentials, StoredLogin } from './credentials';
import { throttled } from './throttle';

/** A running kiosk's login. It follows admin.json, and is kept in memory if the file is lost. */
export class AdminLogin {
  /** The last login that admin.json held while it could be read. */
  private own: StoredLogin | undefined;
  private hasFile = false;
  private lastReport = '';

  /** Resolves to which login matched, or refuses. */
  readonly check = throttled((credentials) => this.checkAtOnce(credentials));

  constructor(
    private readonly dataDir: string,
    private readonly log: Log,
  ) {
    this.followDisk();
  }

  /** The sample login has been replaced, and opens nothing any more. */
  get isOwn(): boolean {
    return this.own !== undefined || this.hasFile;
  }

  /**
   * Loads the file if it is valid. Changes nothing on disk, so it is safe while files are being
   * copied.
   */
  read(): boolean {
    const stored = readLogin(this.dataDir);
    if (!stored) return false;
    const isReplaced = this.own && !isDeepStrictEqual(stored, this.own);
    if (isReplaced) this.log.info(`${LOGIN_NAME} was replaced. The new login is in use.`);
    this.own = stored;
    this.lastReport = '';
    return true;
  }

  followDisk(): void {
    this.hasFile = hasOwnLogin(this.dataDir);
    if (this.read() || !this.own) return;
    if (this.hasFile) {
      this.report(`${LOGIN_NAME} is damaged. The login that it held works until the kiosk quits.`);
    } else {
      const written = writeLogin(this.dataDir, this.own);
      this.report(
        `${LOGIN_NAME} was deleted. ${written.ok ? 'It is written back.' : written.message}`,
      );
    }
  }

  private async checkAtOnce(credentials: Credentials): Promise<Outcome<'own' | 'sample'>> {
    this.followDisk();
    // Falling back to the sample login would open the desk to anyone who has read the README.
    const stored = this.isOwn ? this.own : sampleLogin;
    if (!stored) {
      return refuse(`${LOGIN_NAME} is damaged. Store a new login in Setup, or with --set-admin.`);
    }
    if (!(await opens(stored, credentials))) return refuse('Invalid email or password');
    if (stored === sampleLogin) return { ok: true, value: 'sample' };
    // A script could once store the sample login itself with --set-admin.
    if (stored.email === sampleLogin.email && (await opens(sampleLogin, credentials))) {
      return refuse('That is the sample login, which anyone can look up. Store your own in Setup.');
    }
    return { ok: true, value: 'own' };
  }

  private report(message: string): void {
    if (message !== this.lastReport) this.log.warn(message);
    this.lastReport = message;
  }
}
