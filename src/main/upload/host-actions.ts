import type { Results } from '../../shared/commands';
import { ignoringErrors, type Outcome } from '../../shared/outcome';
import type {
  HostForm,
  UploadStatus,
  WebHost,
  WebHostAction,
  HostTest,
} from '../../shared/web-host';
import { Refused } from '../../tournament/refused';
import { dispatch, refusalFor, type Handlers } from '../actions';
import type { Log } from '../host';
import { Untrusted } from './failures';
import { readHost, readHostPassword, removeHost, storeHost } from './stored-host';
import { hostFromForm, isSameServer } from './typed-host';

interface HostActionsOptions {
  dataDir: string;
  log: Log;
  /** A demo, or a clock set with --now. It never uploads. */
  isRehearsal: boolean;
  uploadStatus(): UploadStatus;
  hostChanged(): void;
}

/** What the form under Web site can do, in Setup and on the kiosk's own screen. */
export class HostActions {
  private tested: { host: WebHost; password: string } | undefined;

  constructor(private readonly options: HostActionsOptions) {}

  async run(action: WebHostAction): Promise<Outcome> {
    const { dataDir, log } = this.options;
    const handlers: Handlers<WebHostAction, Results['web-host']> = {
      status: () => this.status(),
      test: ({ form, agreedTo }) => this.test(form, agreedTo),
      store: () => this.store(),
      remove: () => {
        this.requireRealRun();
        removeHost(dataDir);
        log.info('The web host was removed.');
        this.options.hostChanged();
      },
    };
    try {
      return { ok: true, value: await dispatch(handlers, action) };
    } catch (error) {
      return refusalFor(error, 'Setting up the web host', log);
    }
  }

  private status(): Results['web-host']['status'] {
    const { options } = this;
    const host = readHost(options.dataDir);
    if (!host) return null;
    return { host, upload: options.isRehearsal ? { state: 'rehearsal' } : options.uploadStatus() };
  }

  private async test(form: HostForm, agreedTo: string | undefined): Promise<HostTest> {
    this.requireRealRun();
    this.tested = undefined;
    const { dataDir } = this.options;
    const typed = hostFromForm(form);
    const { savedSite, testHost } = await import('./test-host');
    const site = savedSite(dataDir);
    if (!site.address) throw new Refused("Fill in the site's Address above, and press Save first.");

    const stored = ignoringErrors(() => readHost(dataDir));
    const same = stored && isSameServer(stored, typed) ? stored : undefined;
    const password =
      form.password || (same?.user === typed.user && (await readHostPassword(dataDir, same)));
    if (!password) throw new Refused('Fill in the password.');

    try {
      const pin = agreedTo ?? same?.pin ?? null;
      const { test, host } = await testHost({ ...typed, pin }, password, site);
      this.tested = host && { host, password };
      return test;
    } catch (error) {
      if (!(error instanceof Untrusted)) throw error;
      return { result: 'unknown-identity', identity: error.identity, hasChanged: Boolean(same) };
    }
  }

  private async store(): Promise<void> {
    if (!this.tested) throw new Refused('Press Test first.');
    const { host, password } = this.tested;
    await storeHost(this.options.dataDir, host, password);
    this.tested = undefined;
    this.options.log.info(`The web host is now ${host.name}.`);
    this.options.hostChanged();
  }

  private requireRealRun(): void {
    if (this.options.isRehearsal) {
      throw new Refused('A demo or a rehearsal never uploads, and cannot change the web host.');
    }
  }
}
