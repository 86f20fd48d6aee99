import { commandSchema } from '../shared/commands';
import { done, refuse, type Outcome } from '../shared/outcome';
import { NO_LOGIN_STORED } from '../shared/login';
import type { Login, Snapshot, WindowRole } from '../shared/snapshot';
import type { Credentials } from './login/credentials';
import type { Store } from './store';

// The page reports activity once a second and logs itself out when idle. This covers a page that hangs.
const IDLE_GRACE_MS = 2000;

const stuckInputEntries = {
  touch: 'Something keeps touching the screen, and is ignored. Wipe the screen.',
  key: 'A key seems to be stuck, and is ignored. Free it, or unplug the keyboard.',
};

/** One window's login, which decides what that window may see and do. */
export class Session {
  private openedWith: 'own' | 'sample' | undefined;
  private logOuts = 0;
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly store: Store,
    private readonly role: WindowRole,
  ) {}

  /**
   * The login is worked out each time, since the desk can be turned on, or a login stored, during a
   * session.
   */
  private get login(): Login {
    if (this.openedWith === 'own') return 'in';
    return this.openedWith === 'sample' && this.acceptsSample ? 'in' : 'out';
  }

  /** Anyone can look up the sample login, so it opens only the empty dashboard and the demo. */
  private get acceptsSample(): boolean {
    const { login, deskIsOn, options } = this.store;
    return !login.isOwn && (!deskIsOn || !!options.demo);
  }

  snapshot(): Snapshot {
    return this.store.snapshot(this.role, this.login);
  }

  async send(input: unknown): Promise<Outcome> {
    const { data: command } = commandSchema.safeParse(input);
    if (!command) return refuse('The kiosk does not know that command.');

    switch (command.type) {
      case 'log-in':
        return this.logIn(command);
      case 'log-out':
        this.logOut();
        return done;
      case 'activity':
        this.restartIdleTimer();
        this.store.emit('activity');
        return done;
      case 'report-error':
        this.store.options.log.error(`The page reported: ${command.message}`);
        return done;
      case 'report-stuck':
        this.store.options.log.warn(stuckInputEntries[command.input]);
        return done;
      case 'desk':
        if (this.login !== 'in') return refuse('Log in first.');
        this.restartIdleTimer();
        return this.store.runDeskAction(command.action);
      case 'website':
        if (this.openedWith !== 'own' && !(this.login === 'in' && this.store.options.demo)) {
          return refuse('Log in first.');
        }
        this.restartIdleTimer();
        return this.store.runWebsiteAction(command.action);
      // The next three do not restart the idle timer, since their screens poll for changes.
      case 'settings':
        if (this.openedWith !== 'own') return refuse('Log in first.');
        return this.store.runSettingsAction(command.action);
      case 'backup':
        if (this.openedWith !== 'own') return refuse('Log in first.');
        return this.store.runBackupAction(command.action);
      case 'web-host':
        if (this.openedWith !== 'own') return refuse('Log in first.');
        return this.store.runWebHostAction(command.action);
    }
  }

  logOut(): void {
    this.logOuts += 1;
    if (this.openedWith) this.setOpenedWith(undefined);
  }

  private async logIn(credentials: Credentials): Promise<Outcome> {
    if (this.role === 'lobby') return refuse('Log in on the staff screen.');
    const logOutsBefore = this.logOuts;
    const checked = await this.store.login.check(credentials);
    const isShutOut = checked.ok && checked.value === 'sample' && !this.acceptsSample;
    const outcome = isShutOut ? refuse(NO_LOGIN_STORED) : checked;
    if (!outcome.ok) {
      // Not even the address is logged: people type their password into the wrong field.
      this.store.options.log.warn(`A login failed: ${outcome.message}`);
      return outcome;
    }
    // The page that asked was left or reloaded while the login was being checked.
    if (this.logOuts !== logOutsBefore) return refuse('The login was interrupted. Try again.');
    this.setOpenedWith(outcome.value);
    return done;
  }

  private setOpenedWith(login: typeof this.openedWith): void {
    this.openedWith = login;
    this.restartIdleTimer();
    this.store.publish();
  }

  private restartIdleTimer(): void {
    clearTimeout(this.idleTimer);
    if (!this.openedWith) return;
    const { content } = this.store.contentFile.current();
    const idleMs = (content?.loop.loginSeconds ?? 0) * 1000;
    this.idleTimer = setTimeout(() => this.logOut(), idleMs + IDLE_GRACE_MS).unref();
  }
}
