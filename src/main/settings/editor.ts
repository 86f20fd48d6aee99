import { z } from 'zod/mini';
import { refuse, type Outcome } from '../../shared/outcome';
import type { SettingsAction, SettingsValues } from '../../shared/settings/actions';
import type { Draft } from '../../shared/settings/draft';
import { Refused } from '../../tournament/refused';
import { readDataFolder } from './data-folder';
import { namedImages } from './images';
import { readLastGood } from './last-good';
import { dispatch, refusalFor, type Handlers } from '../actions';
import { removableDrives } from '../os/drives';
import { hasOwnLogin, readLogin, saveCredentials } from '../login/credentials';
import type { Log } from '../host';
import { draftChecker, type CheckedDraft } from './draft-check';
import { ImageImporter } from './image-importer';
import { SettingsFile } from './settings-file';

export interface EditorOptions {
  dataDir: string;
  log: Log;
  /** The mounted removable drives, if not the machine's own. */
  drives?: () => Promise<string[]>;
  /** What only the Setup window can do. */
  setup?: {
    preview(draft: Draft, checked: CheckedDraft, hasTypedLogin: boolean): void;
    chooseFolder(): Promise<string | undefined>;
    startKiosk(): Promise<void>;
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
  z.object({ type: z.literal('save'), draft, version: text }),
  z.object({ type: z.enum(['undo', 'put-back']), version: text }),
  z.object({ type: z.enum(['read-image', 'copy-image']), path: text }),
  z.object({ type: z.literal('add-image'), name: text, bytes: z.instanceof(Uint8Array) }),
  z.object({ type: z.literal('set-login'), email: text, password: text }),
  z.object({ type: z.literal('autostart'), wish: z.enum(['on', 'off', 'status']) }),
]);

/** Answers the settings form, in the kiosk and in Setup. It works on the files alone: a running kiosk follows them. */
export class SettingsEditor {
  private readonly file: SettingsFile;
  private readonly shelf: ImageImporter;
  private readonly check: ReturnType<typeof draftChecker>;

  constructor(private readonly options: EditorOptions) {
    this.file = new SettingsFile(options.dataDir);
    this.shelf = new ImageImporter(options.dataDir, options.drives ?? removableDrives);
    this.check = draftChecker(options.dataDir);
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

  /** Removes the images that were picked and then not saved. */
  tidyUp(): void {
    const { dataDir } = this.options;
    const content = readDataFolder(dataDir, readLastGood(dataDir)).shown?.content;
    this.shelf.keepOnly(namedImages(dataDir, content).map(({ path }) => path));
  }

  private readonly handlers: Handlers<SettingsAction, SettingsValues> = {
    open: () => this.file.open(),
    check: (action) => {
      const checked = this.check(action.draft);
      this.options.setup?.preview(action.draft, checked, action.hasTypedLogin ?? false);
      return checked.mistakes;
    },
    save: (action) => {
      this.file.save(action.draft, action.version);
      this.tidyUp();
      const opened = this.file.open();
      this.options.log.info(`Settings saved: ${opened.undoes?.join(', ') ?? 'no change'}.`);
      return opened;
    },
    undo: ({ version }) => {
      this.file.undo(version);
      this.options.log.info('The last save of the settings was undone.');
      return this.file.open();
    },
    'put-back': ({ version }) => {
      this.file.putBack(version);
      this.options.log.warn('tournament.yaml was replaced by its last good version.');
      return this.file.open();
    },
    discard: () => this.tidyUp(),
    'list-images': () => this.shelf.list(),
    'read-image': ({ path }) => new Uint8Array(this.shelf.read(path)),
    'copy-image': ({ path }) => this.shelf.copy(path),
    'add-image': ({ name, bytes }) => this.shelf.add(name, Buffer.from(bytes)),
    'login-email': () => {
      const { dataDir } = this.options;
      return hasOwnLogin(dataDir) ? (readLogin(dataDir)?.email ?? '') : null;
    },
    'set-login': (action) => orRefuse(saveCredentials(this.options.dataDir, action)),
    // These two need Electron, which the rest is tested without.
    'list-displays': async () => (await import('../os/displays')).namedDisplays(),
    autostart: async ({ wish }) => {
      const { autostart } = await import('../os/autostart');
      return orRefuse(await autostart({ autostart: wish, dataDir: this.options.dataDir }));
    },
    'choose-folder': async () => (await this.options.setup?.chooseFolder()) ?? null,
    'start-kiosk': () => this.options.setup?.startKiosk(),
  };
}

function orRefuse<Value>(outcome: Outcome<Value>): Value {
  if (!outcome.ok) throw new Refused(outcome.message);
  return outcome.value;
}
