import type { ReactNode } from 'react';
import { shortAddress } from '../../../../shared/site-address';
import { useContent } from '../../../input/connection';
import { SaveButtons } from '../../publish/save-buttons';
import { UploadLine, useWebHost } from '../../publish/upload-status';
import { useDesk } from '../context';
import { Panel } from '../layout';
import { AtLocation } from './at-location';

export function Website(): ReactNode {
  const { day } = useDesk();
  return (
    <AtLocation label="Save to">
      {(location) => (
        <>
          <Panel heading="To publish">
            <SaveButtons only={['site', 'picture']} place={location.path} hasDraw={day !== null} />
          </Panel>
          <Panel heading="Keeping it up to date">
            <LiveSiteState />
          </Panel>
        </>
      )}
    </AtLocation>
  );
}

function LiveSiteState(): ReactNode {
  const { folder, url } = useContent().website;
  const [found] = useWebHost();
  const stored = found?.ok ? found.value : undefined;
  return (
    <>
      {url && <p className="font-bold">{shortAddress(url)}</p>}
      {stored && <UploadLine upload={stored.upload} />}
      {found && !stored && (
        <p className="text-ice">
          A saved site does not follow later scores. To have every change uploaded, enter your web
          host in Settings, under Web site.
        </p>
      )}
      {folder && <p className="text-ice">The kiosk writes every change to {folder}.</p>}
    </>
  );
}
