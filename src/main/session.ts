import { commandSchema } from '../shared/commands';
import { done, refuse, type Outcome } from '../shared/outcome';
import type { Login, Snapshot, WindowRole } from '../shared/snapshot';
import {
  hasOwnLogin,
  isSamplePassword,
  saveCredentials,
  type Credentials,
} from './login/credentials';
import type { Store } from './store';

// The page reports activity once a second and logs itself out when idle. This covers a page that hangs.
const IDLE_GRACE_MS = 2000;

/** One window's login, which decides what that window may see and do. */
export class Session {
  private login: Login = 'out';
  private logOuts = 0;
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly store: Store,
    private readonly role: WindowRole,
  ) {}

  snapshot(): Snapshot {
    return this.store.snapshot(this.role, this.login);
  }

  async send(input: unknown): Promise<Outcome> {
    const { data: command } = commandSchema.safeParse(input);
    if (!command) return refuse('The kiosk does not know that command.');

    switch (command.type) {
      case 'log-in':
        return this.logIn(command);
      case 'choose-login':
        return this.chooseLogin(command);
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
      case 'desk':
        if (this.login !== 'in') return refuse('Log in first.');
        this.restartIdleTimer();
        return this.store.runDeskAction(command.action);
    }
  }

  logOut(): void {
    this.logOuts += 1;
    if (this.login !== 'out') this.setLogin('out');
  }

  private async logIn(credentials: Credentials): Promise<Outcome> {
    if (this.role === 'lobby') return refuse('Log in on the staff screen.');
    const { dataDir, demo, log } = this.store.options;
    const logOutsBefore = this.logOuts;
    const outcome = await this.store.checkLogin(credentials);
    if (!outcome.ok) {
      // Not even the address is logged: people type their password into the wrong field.
      log.warn(`A login failed: ${outcome.message}`);
      return outcome;
    }
    // The page that asked was left or reloaded while the login was being checked.
    if (this.logOuts !== logOutsBefore) return refuse('The login was interrupted. Try again.');
    const mustChoose = this.store.deskIsOn && !demo && !hasOwnLogin(dataDir);
    this.setLogin(mustChoose ? 'must-choose-login' : 'in');
    return done;
  }

  private async chooseLogin(credentials: Credentials): Promise<Outcome> {
    if (await isSamplePassword(credentials.password)) {
      return refuse('That is the sample password. Choose one of your own.');
    }
    if (this.login !== 'must-choose-login') return refuse('Log in first.');
    const outcome = saveCredentials(this.store.options.dataDir, credentials);
    if (outcome.ok) this.setLogin('in');
    return outcome;
  }

  private setLogin(login: Login): void {
    this.login = login;
    this.restartIdleTimer();
    this.store.publish();
  }

  private restartIdleTimer(): void {
    clearTimeout(this.idleTimer);
    if (this.login === 'out') return;
    const { content } = this.store.contentFile.current();
    const idleMs = (content?.loop.loginSeconds ?? 0) * 1000;
    this.idleTimer = setTimeout(() => this.logOut(), idleMs + IDLE_GRACE_MS).unref();
  }
}
