import { Download, FileSpreadsheet, FileText, RefreshCw } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { DeskOutcome, FileLocation } from '../../shared/desk';
import type { ActionOf } from '../../tournament/actions/schema';
import { Button } from '../ui/button';
import { useDesk } from './context';
import { send } from './action-runner';
import { Choice, Panel, Warning } from './layout';

const documents: { document: ActionOf<'save-pdf'>['document']; name: string }[] = [
  { document: 'schedule', name: 'Schedule' },
  { document: 'score-cards', name: 'Blank score cards' },
  { document: 'standings', name: 'Standings' },
];

export function Files(): ReactNode {
  const { day, run, tell, openTask } = useDesk();
  const [found, setFound] = useState<DeskOutcome<'list-files'>>();
  const [chosenPath, choosePath] = useState<string>();
  const look = (): void => void send({ type: 'list-files' }).then(setFound);
  useEffect(look, []);
  if (found?.ok === false) return <Warning isGrave>{found.message}</Warning>;
  const locations = found?.value ?? [];
  const location = locations.find(({ path }) => path === chosenPath) ?? locations[0];
  if (!location) return <p>Looking for files…</p>;

  const savePdf = (document: ActionOf<'save-pdf'>['document']): void =>
    run(
      { type: 'save-pdf', document, location: location.path },
      { onDone: ({ file }) => tell('PDF saved', file) },
    );
  const exportAll = (): void =>
    run(
      { type: 'export', location: location.path },
      { onDone: ({ folder }) => tell('Spreadsheets saved', folder) },
    );
  const preview = ({ path, name }: FileLocation['files'][number]): void =>
    run(
      { type: 'preview-import', file: path },
      { onDone: (report) => openTask({ kind: 'import', path, name, report }) },
    );

  return (
    <>
      <div className="grid grid-cols-[1fr_auto] items-end gap-6">
        <Choice
          label="Save to and read from"
          options={locations}
          chosen={location}
          nameOf={({ name }) => name}
          onChoose={({ path }) => choosePath(path)}
        />
        <Button onClick={look}>
          <RefreshCw /> Look for a USB drive
        </Button>
      </div>
      <div className="grid items-start gap-6 landscape:grid-cols-3">
        <Panel heading="PDFs to print">
          {documents.map(({ document, name }) => (
            <Button key={document} disabled={!day} onClick={() => savePdf(document)}>
              <FileText /> {name}
            </Button>
          ))}
          {!day && <p className="text-small text-ice">These need a published draw.</p>}
        </Panel>
        <Panel heading="Export">
          <Button onClick={exportAll}>
            <Download /> Save spreadsheets
          </Button>
          <p className="text-small text-ice">
            The teams, the schedule and the standings. The teams’ file holds captains’ contacts.
          </p>
        </Panel>
        <Panel heading="Import">
          {location.files.map((file) => (
            <Button key={file.path} className="py-2" onClick={() => preview(file)}>
              <FileSpreadsheet /> <span className="min-w-0">{file.name}</span>
            </Button>
          ))}
          <p className="text-small text-ice">
            {location.files.length > 0
              ? 'Tap a file to see what it would change.'
              : `No CSV file is in ${location.path} yet.`}{' '}
            Teams need the columns Team and Division. Results need Home, Away, Home score and Away
            score.
          </p>
        </Panel>
      </div>
    </>
  );
}
