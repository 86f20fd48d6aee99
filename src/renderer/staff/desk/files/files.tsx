import type { ReactNode } from 'react';
import { BackupPanel } from '../../backup/backup-panel';
import { useSnapshot } from '../../../input/connection';
import { Panel } from '../layout';
import { AtLocation } from './at-location';
import { ExportPanel } from './export-panel';
import { ImportPanel } from './import-panel';

export function Files(): ReactNode {
  const { mayChangeSettings } = useSnapshot();
  return (
    <AtLocation label="Read from and save to">
      {(location) => (
        <>
          <ImportPanel location={location} />
          <div className="flex flex-col gap-6">
            <ExportPanel location={location} />
            {mayChangeSettings && (
              <Panel heading="Back up and restore">
                <BackupPanel />
              </Panel>
            )}
          </div>
        </>
      )}
    </AtLocation>
  );
}
