import { FileSpreadsheet } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FileLocation } from '../../../../shared/desk';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { Panel } from '../layout';

export function ImportPanel({ location }: { location: FileLocation }): ReactNode {
  const { run, openTask } = useDesk();
  const preview = ({ path, name }: FileLocation['files'][number]): void =>
    run(
      { type: 'preview-import', file: path },
      { onDone: (report) => openTask({ kind: 'import', path, name, report }) },
    );
  return (
    <Panel heading="Import">
      {location.files.map((file) =>
        file.advice ? (
          <p
            key={file.path}
            className="rounded-2xl border-[0.125rem] border-ridge px-6 py-3 text-small text-ice"
          >
            <b className="block text-body text-frost">{file.name}</b> {file.advice}
          </p>
        ) : (
          <Button key={file.path} className="py-2" onClick={() => preview(file)}>
            <FileSpreadsheet /> <span className="min-w-0">{file.name}</span>
          </Button>
        ),
      )}
      <p className="text-small text-ice">
        {location.files.some(({ advice }) => !advice)
          ? 'Tap a file of teams or results to see how it is read, and what it would change.'
          : `No workbook (.xlsx) or CSV file is in ${location.path} yet.`}
      </p>
    </Panel>
  );
}
