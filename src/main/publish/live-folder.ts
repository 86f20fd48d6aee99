import { Refused } from '../../tournament/refused';
import { causeOf } from '../files/disk-errors';
import { contains, isIntact, requireFolder, writeSite, type SiteFiles } from './site-folder';

/** How often to try again after a failure, and to check that the files are still there. */
const CHECK_AGAIN_MS = 5000;
const SLOW_MS = 10_000;

interface LiveFolderOptions {
  dataDir: string;
  /** Returns the same Map for as long as the site is the same. */
  buildSite(): Promise<SiteFiles>;
  /** Tells staff what is wrong, or with null that nothing is. */
  report(problem: string | null): void;
}

/** Keeps the site in one folder up to date. Nothing waits for it, and it never throws. */
export class LiveFolder {
  private timer: NodeJS.Timeout | undefined;
  private state: 'idle' | 'due' | 'writing' | 'outdated while writing' | 'stopped' = 'idle';
  /** What is in the folder, unless the last attempt failed. */
  private written: SiteFiles | undefined;

  constructor(
    readonly path: string,
    private readonly options: LiveFolderOptions,
  ) {
    this.update();
  }

  update(): void {
    if (this.state === 'idle') this.wait('due');
    else if (this.state === 'writing') this.state = 'outdated while writing';
  }

  stop(): void {
    this.state = 'stopped';
    clearTimeout(this.timer);
  }

  private wait(state: 'idle' | 'due'): void {
    this.state = state;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.run(), state === 'due' ? 0 : CHECK_AGAIN_MS).unref();
  }

  private async run(): Promise<void> {
    this.state = 'writing';
    const slow = `The web site is behind: ${this.path} is slow to answer. Scores are saved as usual.`;
    this.timer = setTimeout(() => this.report(slow), SLOW_MS).unref();
    try {
      await this.write();
      this.report(null);
    } catch (error) {
      this.written = undefined;
      const cause = error instanceof Refused ? error.message : `It failed: ${causeOf(error)}.`;
      this.report(`The web site is out of date. ${cause} The kiosk keeps trying.`);
    }
    this.finish();
  }

  private finish(): void {
    if (this.state !== 'stopped') this.wait(this.state === 'writing' ? 'idle' : 'due');
  }

  private async write(): Promise<void> {
    const { dataDir } = this.options;
    // A folder elsewhere is never made: that would hide a drive or a share that is not there.
    const mustExist = !(await contains(dataDir, this.path));
    if (mustExist) await requireFolder(this.path);
    const files = await this.options.buildSite();
    if (files === this.written && (await isIntact(this.path, files))) return;
    if (this.state === 'stopped') return;
    await writeSite(this.path, files, { dataDir, mustExist });
    this.written = files;
  }

  private report(problem: string | null): void {
    if (this.state !== 'stopped') this.options.report(problem);
  }
}
