import { z } from 'zod/mini';
import { refuse, type Outcome } from '../../shared/outcome';
import type { SettingsAction, SettingsValues } from '../../shared/settings/actions';
import type { Draft } from '../../shared/settings/draft';
import { Refused } from '../../tournament/refused';
import { readDataFolder } from './data-folder';
import { namedImages } from './images';
import { readLastGood } from './last-good';
import { causeOf } from '../files/disk-errors';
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
      return { ok: true, value: await this.perform(action) };
    } catch (error) {
      if (error instanceof Refused) return refuse(error.message);
      this.options.log.warn(`Settings, ${action.type}: ${causeOf(error)}.`);
      return refuse(`That did not work: ${causeOf(error)}.`);
    }
  }

  /** Removes the images that were picked and then not saved. */
  tidyUp(): void {
    const { dataDir } = this.options;
    const content = readDataFolder(dataDir, readLastGood(dataDir)).shown?.content;
    this.shelf.keepOnly(namedImages(dataDir, content).map(({ path }) => path));
  }

  private async perform(action: SettingsAction): Promise<SettingsValues[SettingsAction['type']]> {
    const { dataDir, log, setup } = this.options;
    switch (action.type) {
      case 'open':
        return this.file.open();
      case 'check': {
        const checked = this.check(action.draft);
        setup?.preview(action.draft, checked, action.hasTypedLogin ?? false);
        return checked.mistakes;
      }
      case 'save': {
        this.file.save(action.draft, action.version);
        this.tidyUp();
        const opened = this.file.open();
        log.info(`Settings saved: ${opened.undoes?.join(', ') ?? 'no change'}.`);
        return opened;
      }
      case 'undo':
        this.file.undo(action.version);
        log.info('The last save of the settings was undone.');
        return this.file.open();
      case 'put-back':
        this.file.putBack(action.version);
        log.warn('tournament.yaml was replaced by its last good version.');
        return this.file.open();
      case 'discard':
        return this.tidyUp();
      case 'list-images':
        return this.shelf.list();
      case 'read-image':
        return new Uint8Array(this.shelf.read(action.path));
      case 'copy-image':
        return this.shelf.copy(action.path);
      case 'add-image':
        return this.shelf.add(action.name, Buffer.from(action.bytes));
      case 'login-email':
        return hasOwnLogin(dataDir) ? (readLogin(dataDir)?.email ?? '') : null;
      case 'set-login':
        return orRefuse(saveCredentials(dataDir, action));
      // These two need Electron, which the rest is tested without.
      case 'list-displays':
        return (await import('../os/displays')).namedDisplays();
      case 'autostart': {
        const { autostart } = await import('../os/autostart');
        return orRefuse(await autostart({ autostart: action.wish, dataDir }));
      }
      case 'choose-folder':
        return (await setup?.chooseFolder()) ?? null;
      case 'start-kiosk':
        return setup?.startKiosk();
    }
  }
}

function orRefuse<Value>(outcome: Outcome<Value>): Value | undefined {
  if (!outcome.ok) throw new Refused(outcome.message);
  return outcome.value;
}
