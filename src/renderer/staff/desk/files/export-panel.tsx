import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FileLocation } from '../../../../shared/desk';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { Panel } from '../layout';

/** @param archive A past season's id. */
export function ExportPanel(props: { location: FileLocation; archive?: string }): ReactNode {
  const { run, tell } = useDesk();
  const save = (): void =>
    run(
      { type: 'export', location: props.location.path, archive: props.archive },
      { onDone: ({ folder }) => tell('Spreadsheets saved', folder) },
    );
  return (
    <Panel heading="Export">
      <Button onClick={save}>
        <Download /> Save spreadsheets
      </Button>
      <p className="text-small text-ice">
        The teams, the schedule and the standings. They go to a private folder, since the teams’
        file holds captains’ contacts.
      </p>
    </Panel>
  );
}
