import { draftAt, textOf, type Draft } from '../../shared/settings/draft';
import { readLogin } from '../login/credentials';
import { loadFolderSettings } from './load';

export const DESK_NEEDS_LOGIN =
  'The desk holds captains’ contacts, so it needs your own login. Fill in “Staff login” below.';

/** Whether saving this draft would turn the desk on while no login is stored. */
export function turnsDeskOnWithoutLogin(dataDir: string, draft: Draft): boolean {
  if (textOf(draftAt(draft, ['desk'])) !== 'on' || readLogin(dataDir)) return false;
  // A desk that was turned on by hand must not block every other change.
  return !loadFolderSettings(dataDir).shown?.content?.desk;
}
