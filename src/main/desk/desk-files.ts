import { join } from 'node:path';
import { spreadsheetsOf } from '../../formats/spreadsheets/export';
import type { Content } from '../../shared/content';
import type { FileLocation } from '../../shared/desk';
import type { ImportReport } from '../../shared/imports';
import type { Situation } from '../../tournament/actions/change';
import type { ActionOf } from '../../tournament/actions/schema';
import { FileLocations, writeOutput } from '../files/locations';
import type { ImportDesk } from './importer';

export type PrintPdf = (
  document: ActionOf<'save-pdf'>['document'],
  situation: Situation<Content>,
) => Promise<Uint8Array>;

interface DeskFilesOptions {
  desk: ImportDesk;
  drives: () => Promise<string[]>;
  print: PrintPdf;
  /** Refuses an id that names no past season. */
  pastSituation: (archive: string) => Situation<Content>;
}

/** The desk's actions that read or write a file on a drive or in the data folder. */
export class DeskFiles {
  private readonly locations: FileLocations;

  constructor(private readonly options: DeskFilesOptions) {
    this.locations = new FileLocations(options.desk.dataDir, options.drives);
  }

  list(): Promise<FileLocation[]> {
    return this.locations.list();
  }

  async import(action: ActionOf<'preview-import' | 'import'>): Promise<ImportReport> {
    const file = await this.locations.file(action.file);
    const { planImport } = await import('./importer');
    const { report, commit } = planImport(this.options.desk, file, action.choices);
    return action.type === 'import' ? commit(action) : report;
  }

  async export({ location, archive = '' }: ActionOf<'export'>): Promise<{ folder: string }> {
    const folder = join(await this.locations.privateFolder(location), archive);
    writeSpreadsheets(folder, this.situation(archive));
    return { folder };
  }

  async savePdf(action: ActionOf<'save-pdf'>): Promise<{ file: string }> {
    const { document, location, archive = '' } = action;
    const file = join(await this.locations.outputFolder(location), archive, `${document}.pdf`);
    writeOutput(file, await this.options.print(document, this.situation(archive)));
    return { file };
  }

  private situation(archive: string): Situation<Content> {
    return archive ? this.options.pastSituation(archive) : this.options.desk.situation();
  }
}

export function writeSpreadsheets(folder: string, situation: Situation): void {
  for (const [name, text] of Object.entries(spreadsheetsOf(situation))) {
    writeOutput(join(folder, name), text);
  }
}
