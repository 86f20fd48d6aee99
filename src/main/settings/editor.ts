import { z } from 'zod/mini';
import type { Results } from '../../shared/commands';
import { refuse, type Outcome } from '../../shared/outcome';
import type { OpenedSettings, SettingsAction } from '../../shared/settings/actions';
import { isSameDraft, type Draft } from '../../shared/settings/draft';
import type { Answers } from '../../tournament/questions';
import { tidyDraft } from '../../formats/yaml/writer/drafts';
import { withDivisionIds } from '../../formats/yaml/writer/form-draft';
import { DESK_NEEDS_LOGIN, turnsDeskOnWithoutLogin } from './desk-needs-login';
import { loadFolderSettings } from './load';
import { namedImages, isSvgPath, needsCorrection } from './images';
import { dispatch, refusalFor, type Handlers } from '../actions';
import { removableDrives } from '../os/drives';
import { hasOwnLogin, readLogin } from '../login/credentials';
import type { Clock, Log } from '../host';
import { DraftChecker, type DraftPreview } from './draft-check';
import { divisionsWithTeams, storedSeason } from './draft-warnings';
import { ImageImporter } from './image-importer';
import { orRefuse, SettingsSaver } from './save';

interface EditorOptions {
  dataDir: string;
  log: Log;
  clock: Clock;
  /** The mounted removable drives, if not the machine's own. */
  drives?: () => Promise<string[]>;
  /** What only the Setup window can do. */
  setup?: {
    preview(preview: DraftPreview): void;
    chooseFolder(): Promise<string | undefined>;
    startKiosk(): Promise<void>;
    startSeason(answers: Answers['answers']): Promise<void>;
  };
}

const draft: z.ZodMiniType<Draft> = z.lazy(() =>
  z.union([
    z.string(),
    z.array(z.object({ id: z.number(), value: draft })),
    z.record(z.string(), draft),
  ]),
);
const text = z.string();

const actionSchema: z.ZodMiniType<SettingsAction> = z.union([
  z.object({
    type: z.enum([
      'open',
      'discard',
      'list-images',
      'list-displays',
      'login-email',
      'choose-folder',
      'start-kiosk',
    ]),
  }),
  z.object({ type: z.literal('check'), draft, hasTypedLogin: z.optional(z.boolean()) }),
  z.object({
    type: z.literal('save'),
    version: text,
    draft: z.optional(draft),
    login: z.optional(z.object({ email: text, password: text })),
  }),
  z.object({ type: z.enum(['undo', 'put-back']), version: text }),
  z.object({ type: z.enum(['read-image', 'copy-image']), path: text }),
  z.object({ type: z.literal('add-image'), name: text, bytes: z.instanceof(Uint8Array) }),
  z.object({ type: z.literal('new-season'), answers: z.optional(z.record(text, text)) }),
  z.object({ type: z.literal('autostart'), wish: z.enum(['on', 'off', 'status']) }),
]);

/**
 * Answers the settings form, in the kiosk and in Setup. A running kiosk follows the files that it
 * changes.
 */
export class SettingsEditor {
  private readonly file: SettingsSaver;
  private readonly images: ImageImporter;
  private readonly checker: DraftChecker;
  private typed: { draft: Draft; hasTypedLogin?: boolean } | undefined;

  constructor(private readonly options: EditorOptions) {
    this.file = new SettingsSaver(options.dataDir);
    this.images = new ImageImporter(options.dataDir, options.drives ?? removableDrives);
    this.checker = new DraftChecker(options.dataDir, options.clock);
  }

  async run(input: unknown): Promise<Outcome> {
    const { data: action } = actionSchema.safeParse(input);
    if (!action) return refuse('The kiosk does not know that command.');
    try {
      return { ok: true, value: await dispatch(this.handlers, action) };
    } catch (error) {
      return refusalFor(error, `Settings, ${action.type}`, this.options.log);
    }
  }

  /** Whether the form, when it was last checked, held anything that is not stored. */
  get hasUnsavedChanges(): boolean {
    if (!this.typed) return false;
    const saved = this.file.open().draft;
    return (
      !!this.typed.hasTypedLogin || (!!saved && !isSameDraft(tidyDraft(this.typed.draft), saved))
    );
  }

  /** Removes the images that were picked and then not saved. */
  tidyUp(): void {
    const { dataDir } = this.options;
    const content = loadFolderSettings(dataDir).shown?.content;
    this.images.keepOnly(namedImages(dataDir, content).map(({ path }) => path));
  }

  private readonly handlers: Handlers<SettingsAction, Results['settings']> = {
    open: () => this.file.open(),
    check: (action) => {
      this.typed = action;
      const { findings, preview } = this.checker.check(action.draft);
      if (preview) this.options.setup?.preview(preview);
      if (!action.hasTypedLogin && turnsDeskOnWithoutLogin(this.options.dataDir, action.draft))
        findings.mistakes.push({ key: 'desk', message: DESK_NEEDS_LOGIN });
      return findings;
    },
    save: async ({ draft: typed, login, version }) => {
      const withTeams = divisionsWithTeams(storedSeason(this.options.dataDir));
      const complete = typed && withDivisionIds(tidyDraft(typed), withTeams);
      const opened = await this.file.save({ draft: complete, login, version });
      if (typed) this.tidyUp();
      return this.logged(
        opened,
        login
          ? 'Settings saved, with a new login.'
          : `Settings saved: ${opened.undoes?.join(', ') ?? 'no change'}.`,
      );
    },
    undo: async ({ version }) =>
      this.logged(await this.file.undo(version), 'The last save of the settings was undone.'),
    'put-back': async ({ version }) =>
      this.logged(
        await this.file.putBack(version),
        'tournament.yaml was replaced by its last good version.',
      ),
    discard: () => this.tidyUp(),
    'list-images': () => this.images.list(),
    'read-image': async ({ path }) => {
      const bytes = this.images.read(path);
      if (!isSvgPath(path) && !needsCorrection(bytes)) return new Uint8Array(bytes);
      const { drawThumbnail } = await import('../windows/preview-images');
      return new Uint8Array(await drawThumbnail(bytes, path));
    },
    'copy-image': ({ path }) => this.images.copy(path),
    'add-image': ({ name, bytes }) => this.images.add(name, Buffer.from(bytes)),
    'login-email': () => {
      const { dataDir } = this.options;
      return hasOwnLogin(dataDir) ? (readLogin(dataDir)?.email ?? '') : null;
    },
    // These two load Electron's code on demand, so that the rest can be tested without Electron.
    'list-displays': async () => (await import('../os/displays')).namedDisplays(),
    autostart: async ({ wish }) => {
      const { autostart } = await import('../os/autostart');
      return orRefuse(await autostart({ autostart: wish, dataDir: this.options.dataDir }));
    },
    'choose-folder': async () => (await this.options.setup?.chooseFolder()) ?? null,
    'start-kiosk': () => this.options.setup?.startKiosk(),
    'new-season': ({ answers }) => this.options.setup?.startSeason(answers),
  };

  private logged(opened: OpenedSettings, message: string): OpenedSettings {
    this.options.log.info(message);
    if (opened.replacedEditPath)
      this.options.log.warn(
        `That replaced an edit by hand, which is kept as ${opened.replacedEditPath}.`,
      );
    return opened;
  }
}
