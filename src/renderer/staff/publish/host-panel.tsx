import { useState, type ReactNode } from 'react';
import type { WebHost } from '../../../shared/web-host';
import { askMain } from '../../input/ask-main';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../settings/overlay';
import { HostFormView } from './host-form';
import { UploadLine, useWebHost } from './upload-status';

/** Where the organizer enters a web host, and afterwards sees how the site stands. */
export function HostPanel(): ReactNode {
  const [found, lookAgain] = useWebHost();
  const [isChanging, setChanging] = useState(false);
  const [isStopping, setStopping] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  if (!found) return null;
  const stored = found.ok ? found.value : null;

  async function stop(): Promise<void> {
    setStopping(false);
    const outcome = await askMain({ type: 'web-host', action: { type: 'remove' } });
    setRefusal(outcome.ok ? undefined : outcome.message);
    await lookAgain();
  }

  if (!stored || isChanging) {
    return (
      <>
        {!found.ok && <p className="text-small font-bold text-caution">{found.message}</p>}
        <HostFormView
          stored={stored?.host}
          onClose={() => void lookAgain().then(() => setChanging(false))}
        />
      </>
    );
  }
  return (
    <>
      <UploadLine upload={stored.upload} />
      <p className="text-small wrap-anywhere text-frost">{summaryOf(stored.host)}</p>
      <div className="flex flex-wrap gap-3">
        <Button onClick={() => setChanging(true)}>Test or change</Button>
        <Button onClick={() => setStopping(true)}>Stop publishing</Button>
      </div>
      {refusal && <p className="text-small font-bold text-stop">{refusal}</p>}
      {isStopping && (
        <ConfirmDialog
          heading="Stop publishing?"
          yes="Stop"
          onYes={() => void stop()}
          onClose={() => setStopping(false)}
        >
          This PC forgets the host and its password. The site stays online as it is now.
        </ConfirmDialog>
      )}
    </>
  );
}

function summaryOf({ name, user, folder, protocol }: WebHost): string {
  return `Every change goes to ${folder} at ${name}, by ${protocol.toUpperCase()} as ${user}.`;
}
