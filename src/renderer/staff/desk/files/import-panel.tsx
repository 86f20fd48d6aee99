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
      {location.files.map((file) => (
        <Button key={file.path} className="py-2" onClick={() => preview(file)}>
          <FileSpreadsheet /> <span className="min-w-0">{file.name}</span>
        </Button>
      ))}
      <p className="text-small text-ice">
        {location.files.length > 0
          ? 'Tap a file of teams, of results or of a schedule to see what it would change.'
          : `No workbook or CSV file is in ${location.path} yet.`}
      </p>
    </Panel>
  );
}
