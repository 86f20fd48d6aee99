import { siteFolderOf } from '../settings/load';
import type { Store } from '../store';
import type { LiveFolder } from './live-folder';

/** Follows `website.folder`. While that is unset, nothing else of the site is loaded. */
export function keepSiteLive(store: Store): void {
  let folder: string | undefined;
  let live: Promise<LiveFolder> | undefined;

  function follow(): void {
    const wanted = siteFolderOf(store.options.dataDir, store.contentFile.current().content);
    if (wanted !== folder) {
      void live?.then((previous) => previous.stop());
      folder = wanted;
      live = wanted
        ? import('./live-folder').then(({ LiveFolder }) => new LiveFolder(store, wanted))
        : undefined;
    }
    void live?.then((current) => current.update());
  }

  store.on('change', follow);
  follow();
}
