import { useEffect, useState } from 'react';
import type { BackupAction, BackupValues } from '../../../shared/backup';
import type { Refusal } from '../../../shared/outcome';

const LOOK_EVERY_MS = 2000;

type Answer<Action extends BackupAction> =
  { ok: true; value: BackupValues[Action['type']] } | Refusal;

export function ask<Action extends BackupAction>(action: Action): Promise<Answer<Action>> {
  return window.kiosk.send({ type: 'backup', action }) as Promise<Answer<Action>>;
}

/** The drives and their backups, looked up again and again so that a drive shows once it is in. */
export function useListing(): [Answer<{ type: 'list' }> | undefined, () => Promise<void>] {
  const [listing, setListing] = useState<Answer<{ type: 'list' }>>();
  useEffect(() => {
    let timer: number | undefined;
    let isShown = true;
    const look = async (): Promise<void> => {
      setListing(await ask({ type: 'list' }));
      if (isShown) timer = window.setTimeout(() => void look(), LOOK_EVERY_MS);
    };
    void look();
    return () => {
      isShown = false;
      clearTimeout(timer);
    };
  }, []);
  return [listing, async () => setListing(await ask({ type: 'list' }))];
}
