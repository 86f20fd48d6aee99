import type { ReactNode } from 'react';
import { useDesk } from '../context';
import { AtLocation } from './at-location';
import { PdfPanel } from './pdf-panel';

export function Print(): ReactNode {
  const { day } = useDesk();
  return (
    <AtLocation label="Save to">
      {(location) => (
        <>
          <PdfPanel location={location} day={day} />
        </>
      )}
    </AtLocation>
  );
}
