import type { ReactNode } from 'react';
import { shortAddress } from '../../../../shared/site-address';
import { useContent } from '../../../input/connection';
import { SaveButtons } from '../../publish/save-buttons';
import { useDesk } from '../context';
import { Panel } from '../layout';
import { AtLocation } from './at-location';

export function Website(): ReactNode {
  const { day } = useDesk();
  const { folder, url } = useContent().website;
  return (
    <AtLocation label="Save to">
      {(location) => (
        <>
          <Panel heading="To publish">
            <SaveButtons only={['site', 'picture']} place={location.path} hasDraw={day !== null} />
          </Panel>
          <Panel heading="Keeping it up to date">
            {url && <p className="font-bold">{shortAddress(url)}</p>}
            <p className="text-ice">
              {folder
                ? `The kiosk writes the site to ${folder} after every change. It uploads nothing itself.`
                : 'A saved site does not follow later scores. For one that does, set a folder for it in Settings.'}
            </p>
          </Panel>
        </>
      )}
    </AtLocation>
  );
}
