import { EventEmitter } from 'node:events';
import { commandSchema } from '../shared/commands';
import type { Content } from '../shared/content';
import { done, refuse, type Outcome } from '../shared/outcome';
import type { Snapshot } from '../shared/snapshot';
import { Backups } from './backup/backups';
import { folderCalendarKey } from './calendar-key';
import { storedSequences } from './calendar-sequences';
import { createClock, type RehearsalStart } from './clock';
import { silentLog } from './log';
import { openContentFile, type ContentFile } from './settings/content-file';
import { imageUrlsOf, type Images } from './settings/images';
import type { Canvas, Clock, Host, Log } from './host';
import type { DraftPreview } from './settings/draft-check';
import { SettingsEditor } from './settings/editor';
import { startSeason } from './settings/start-season';
import { upgradeSettings } from './settings/upgrade';
import type { SetupUploads } from './upload/setup-uploads';

interface SetupOptions {
  dataDir: string;
  log: Log;
  host: Pick<Host, 'renderPdf'> & Canvas;
  now?: RehearsalStart;
  uploads: Pick<SetupUploads, 'run'>;
  chooseFolder(this: void): Promise<string | undefined>;
  startKiosk(this: void): Promise<void>;
}

const AN_HOUR = 3600;

/**
 * What the Setup window may see and do. It needs no login, since whoever is there owns the files.
 * It keeps no desk open, because a kiosk may be running on the same folder.
 */
export class SetupSession extends EventEmitter<{ change: [] }> {
  readonly editor: SettingsEditor;
  private readonly contentFile: ContentFile;
  private readonly clock: Clock;
  private readonly backups: Backups;
  private readonly calendarKey: string;
  private revision = 0;
  /** The latest draft that could be previewed. */
  private previewed: { content: Content | null; images: Images };

  constructor(private readonly options: SetupOptions) {
    super();
    const { dataDir, log, now, chooseFolder, startKiosk } = options;
    upgradeSettings(dataDir, log);
    // The file's problems are shown in the window, and it is the kiosk that logs them.
    this.contentFile = openContentFile(dataDir, silentLog);
    this.contentFile.watch(() => this.publish());
    this.previewed = this.contentFile.current();
    const { content } = this.previewed;
    this.clock = createClock(now, content?.timeZone);
    this.calendarKey = content ? folderCalendarKey(dataDir, content.title) : '';
    const preview = this.preview.bind(this);
    this.editor = new SettingsEditor({
      dataDir,
      log,
      clock: this.clock,
      setup: {
        preview,
        chooseFolder,
        startKiosk,
        startSeason: (answers) => startSeason(dataDir, now, answers),
      },
    });
    this.backups = new Backups({ dataDir, log, clock: this.clock, chooseFolder });
  }

  get images(): Images {
    return this.previewed.images;
  }

  get hasUnsavedChanges(): boolean {
    return this.editor.hasUnsavedChanges;
  }

  /** What a lobby window would be sent if the draft were saved. */
  snapshot(): Snapshot {
    const { content, images } = this.previewed;
    return {
      revision: this.revision,
      role: 'lobby',
      login: 'out',
      needsLogin: false,
      mayChangeSettings: false,
      asleep: false,
      clockOffsetMs: this.clock.offsetMs,
      content: content && forPreview(content),
      calendarKey: this.calendarKey,
      calendarSequences: storedSequences(this.options.dataDir),
      imageUrls: imageUrlsOf(images),
      contentFile: null,
      websiteProblem: null,
      desk: null,
    };
  }

  async send(input: unknown): Promise<Outcome> {
    const { data: command } = commandSchema.safeParse(input);
    switch (command?.type) {
      case 'settings':
        return this.editor.run(command.action);
      case 'backup':
        return this.backups.run(command.action);
      case 'website': {
        const { runWebsiteAction } = await import('./publish/save');
        const { sourceOnDisk } = await import('./publish/load-site-data');
        return runWebsiteAction(
          command.action,
          () => sourceOnDisk(this.options.dataDir, this.options.now),
          this.options,
        );
      }
      case 'web-host':
        return this.options.uploads.run(command.action);
      case 'report-error':
        this.options.log.error(`Setup reported: ${command.message}`);
        return done;
      default:
        return refuse('Setup does not know that command.');
    }
  }

  private preview(preview: DraftPreview): void {
    this.previewed = preview;
    this.publish();
  }

  private publish(): void {
    this.revision += 1;
    this.emit('change');
  }
}

/** The preview stays where the form puts it, and has every slide whatever the day. */
function forPreview(content: Content): Content {
  const stays = {
    minSeconds: AN_HOUR,
    maxSeconds: AN_HOUR,
    heroSeconds: AN_HOUR,
    idleSeconds: AN_HOUR,
  };
  return {
    ...content,
    loop: { ...content.loop, ...stays, glideSeconds: 0.3 },
    slides: content.slides.map((slide) => ({ ...slide, show: 'always' })),
  };
}
