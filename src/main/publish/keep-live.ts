import { existsSync } from 'node:fs';
import type { Store } from '../store';
import { hostFile } from '../upload/host-file';

/** Starts the live site once a folder or a host is set. Until then, none of its code is loaded. */
export function keepSiteLive(store: Store): void {
  function startIfWanted(): void {
    const folder = store.contentFile.current().content?.website.folder;
    if (!folder && (store.isRehearsal || !existsSync(hostFile(store.options.dataDir)))) return;
    store.off('change', startIfWanted).off('check-host', startIfWanted);
    void import('./live-site').then(({ LiveSite }) => new LiveSite(store));
  }

  store.on('change', startIfWanted).on('check-host', startIfWanted);
  startIfWanted();
}
