import type { ReactNode } from 'react';
import { useSnapshot } from '../../input/connection';
import { needsAttention, UploadLine, useWebHost, WebsiteAlert } from './upload-status';

/** Tells staff, for as long as it lasts, that the live folder or the web host is behind. */
export function WebsiteNotice(): ReactNode {
  const { websiteProblem, mayChangeSettings } = useSnapshot();
  return (
    <>
      {websiteProblem && <WebsiteAlert>{websiteProblem}</WebsiteAlert>}
      {mayChangeSettings && <HostAlert />}
    </>
  );
}

function HostAlert(): ReactNode {
  const [found] = useWebHost();
  if (found?.ok === false) return <WebsiteAlert>{found.message}</WebsiteAlert>;
  const upload = found?.value?.upload;
  return upload && needsAttention(upload) && <UploadLine upload={upload} />;
}

/** Says on the dashboard that all is well with the web host. `WebsiteNotice` says when it is not. */
export function WebsiteState(): ReactNode {
  const [found] = useWebHost();
  const upload = found?.ok ? found.value?.upload : undefined;
  return upload && !needsAttention(upload) && <UploadLine upload={upload} />;
}
