import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import type { CalendarSequences } from '../shared/calendar-ids';
import { refuse, type Outcome } from '../shared/outcome';
import type { Login, Snapshot, WindowRole } from '../shared/snapshot';
import type { UploadStatus, WebHostAction } from '../shared/web-host';
import type { WebsiteAction } from '../shared/website';
import type { Backups } from './backup/backups';
import { folderCalendarKey } from './calendar-key';
import { updateSequences } from './calendar-sequences';
import { createClock, type RehearsalStart } from './clock';
import { openContentFile, type ContentFile } from './settings/content-file';
import { imageUrlsOf } from './settings/images';
import { watchFiles } from './files/watch';
import type { Desk } from './desk/desk';
import { AdminLogin } from './login/admin-login';
import { LOGIN_NAME } from './login/credentials';
import type { Canvas, Clock, Host, Log } from './host';
import { ImageGuard } from './recovery/image-guard';
import type { SettingsEditor } from './settings/editor';
import type { HostActions } from './upload/host-actions';
import { hostFile } from './upload/host-file';

interface StoreOptions {
  dataDir: string;
  log: Log;
  host: Host & Canvas;
  /** Where a rehearsal's clock starts. */
  now?: RehearsalStart;
  demo?: boolean;
}

/** The one owner of state. Each window sees it through a `Session`. */
export class Store extends EventEmitter<{ change: []; activity: []; 'check-host': [] }> {
  readonly contentFile: ContentFile;
  readonly clock: Clock;
  readonly login: AdminLogin;
  /** Set once the live site has started. */
  liveSite: { uploadStatus(): UploadStatus; finish(): Promise<void> } | undefined;
  private readonly imageGuard: ImageGuard;
  private readonly stopWatching: (() => void)[];
  private desk: Desk | undefined;
  private backups: Backups | undefined;
  private settings: SettingsEditor | undefined;
  private hostActions: HostActions | undefined;
  private calendarKey: string | undefined;
  private calendarSequences: CalendarSequences = {};
  private revision = 0;
  private asleep = false;
  private websiteProblem: string | null = null;

  static async open(options: StoreOptions): Promise<Store> {
    const store = new Store(options);
    await store.loadDeskIfOn();
    store.updateCalendarSequences();
    return store;
  }

  private constructor(readonly options: StoreOptions) {
    super();
    this.contentFile = openContentFile(options.dataDir, options.log);
    this.clock = createClock(options.now, this.contentFile.current().content?.timeZone);
    this.login = new AdminLogin(options.dataDir, options.log);
    this.imageGuard = new ImageGuard(options.dataDir, () => this.contentFile.current().images);
    this.readCalendarKey();
    const kept = [LOGIN_NAME, 'season.log', 'seasons'].map((name) => join(options.dataDir, name));
    this.stopWatching = [
      this.contentFile.watch(() => {
        // A restore brings its login and its calendar key with its settings.
        this.login.read();
        this.readCalendarKey();
        this.desk?.followSettings();
        void this.loadDeskIfOn().then(() => this.publish());
      }),
      watchFiles(
        () => [...kept, hostFile(options.dataDir)],
        (hasWaited) => {
          this.followDisk(hasWaited);
          this.emit('check-host');
          return hasWaited;
        },
      ),
    ];
  }

  get deskIsOn(): boolean {
    return this.contentFile.current().content?.desk === true;
  }

  /** A demo, or a clock set with --now. */
  get isRehearsal(): boolean {
    return Boolean(this.options.demo || this.options.now);
  }

  snapshot(role: WindowRole, login: Login): Snapshot {
    const { content, problems, images } = this.contentFile.current();
    const loggedIn = login === 'in';
    const imagesOff = this.imageGuard.problem();
    return {
      revision: this.revision,
      role,
      login,
      mayChangeSettings: loggedIn && this.login.isOwn,
      needsLogin: this.deskIsOn && !this.login.isOwn && !this.options.demo,
      asleep: this.asleep,
      clockOffsetMs: this.clock.offsetMs,
      content,
      calendarKey: this.calendarKey ?? '',
      calendarSequences: this.calendarSequences,
      imageUrls: imageUrlsOf(imagesOff ? {} : images),
      contentFile:
        loggedIn || !content
          ? {
              path: this.contentFile.path,
              problems: imagesOff ? [imagesOff, ...problems] : problems,
            }
          : null,
      websiteProblem: loggedIn ? this.websiteProblem : null,
      desk: this.deskIsOn && this.desk ? this.desk.snapshot(loggedIn) : null,
    };
  }

  async runDeskAction(action: unknown): Promise<Outcome> {
    if (!this.deskIsOn || !this.desk) {
      return refuse(
        'The desk is off. Turn it on in Setup, or write "desk: on" in tournament.yaml.',
      );
    }
    return this.desk.run(action);
  }

  async runBackupAction(action: unknown): Promise<Outcome> {
    const { Backups } = await import('./backup/backups');
    this.backups ??= new Backups({ ...this.options, clock: this.clock });
    return this.backups.run(action);
  }

  async runSettingsAction(action: unknown): Promise<Outcome> {
    const { SettingsEditor } = await import('./settings/editor');
    this.settings ??= new SettingsEditor({ ...this.options, clock: this.clock });
    return this.settings.run(action);
  }

  async runWebsiteAction(action: WebsiteAction): Promise<Outcome> {
    const { runWebsiteAction } = await import('./publish/save');
    const { sourceInStore } = await import('./publish/load-site-data');
    return runWebsiteAction(action, () => sourceInStore(this), this.options);
  }

  async runWebHostAction(action: WebHostAction): Promise<Outcome> {
    const { HostActions } = await import('./upload/host-actions');
    this.hostActions ??= new HostActions({
      ...this.options,
      isRehearsal: this.isRehearsal,
      uploadStatus: () =>
        this.liveSite?.uploadStatus() ?? { state: 'behind', seconds: 0, cause: null },
      hostChanged: () => this.emit('check-host'),
    });
    return this.hostActions.run(action);
  }

  recordPageFailure(role: WindowRole): void {
    const problem = this.imageGuard.recordFailure(role);
    if (!problem) return;
    this.options.log.warn(`${problem.cause} ${problem.fix}`);
    this.publish();
  }

  setAsleep(asleep: boolean): void {
    if (asleep === this.asleep) return;
    this.asleep = asleep;
    this.publish();
  }

  setWebsiteProblem(problem: string | null): void {
    if (problem === this.websiteProblem) return;
    this.websiteProblem = problem;
    if (problem) this.options.log.warn(problem);
    this.publish();
  }

  publish(): void {
    this.updateCalendarSequences();
    this.revision += 1;
    this.emit('change');
  }

  close(): void {
    for (const stop of this.stopWatching) stop();
  }

  private readCalendarKey(): void {
    const { content } = this.contentFile.current();
    if (content) this.calendarKey = folderCalendarKey(this.options.dataDir, content.title);
  }

  private updateCalendarSequences(): void {
    const { content } = this.contentFile.current();
    if (!content) return;
    this.calendarSequences = updateSequences(this.options.dataDir, content, this.clock.now(), () =>
      content.desk ? this.desk?.calendarFacts() : undefined,
    );
  }

  /** A missing file is written back only after a quiet second, since a copy may be under way. */
  private followDisk(hasWaited: boolean): void {
    const wasOwn = this.login.isOwn;
    if (hasWaited) this.login.followDisk();
    else this.login.read();
    if (this.login.isOwn !== wasOwn) this.publish();
    if (hasWaited) this.desk?.followDisk();
  }

  private async loadDeskIfOn(): Promise<void> {
    const { content } = this.contentFile.current();
    if (!content?.desk || this.desk) return;
    const { Desk } = await import('./desk/desk');
    this.desk ??= new Desk({
      ...this.options,
      clock: this.clock,
      content: () => this.contentFile.current().content ?? content,
      // Loaded only then, since its fonts would slow down every start.
      print: async (...job) =>
        (await import('./publish/printouts')).printoutPdf(this.options, ...job),
      onChange: () => this.publish(),
    });
  }
}
