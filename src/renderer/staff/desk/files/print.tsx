import type { ReactNode } from 'react';
import { SaveButtons } from '../../publish/save-buttons';
import { useDesk } from '../context';
import { Panel } from '../layout';
import { AtLocation } from './at-location';
import { PdfPanel } from './pdf-panel';

export function Print(): ReactNode {
  const { day } = useDesk();
  return (
    <AtLocation label="Save to">
      {(location) => (
        <>
          <PdfPanel location={location} day={day} />
          <Panel heading="To hang up and hand out">
            <SaveButtons
              only={['poster', 'handouts']}
              place={location.path}
              hasDraw={day !== null}
            />
          </Panel>
        </>
      )}
    </AtLocation>
  );
}
