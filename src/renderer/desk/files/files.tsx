import type { ReactNode } from 'react';
import { AtLocation } from './at-location';
import { ExportPanel } from './export-panel';
import { ImportPanel } from './import-panel';

export function Files(): ReactNode {
  return (
    <AtLocation label="Read from and save to">
      {(location) => (
        <>
          <ImportPanel location={location} />
          <div className="flex flex-col gap-6">
            <ExportPanel location={location} />
          </div>
        </>
      )}
    </AtLocation>
  );
}
