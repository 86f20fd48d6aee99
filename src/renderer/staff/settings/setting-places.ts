import { allSettings } from '../../../shared/settings/description';
import {
  isWithin,
  pathOf,
  settingAt,
  type Path,
  type Setting,
} from '../../../shared/settings/setting';
import type { PageName } from './pages';

type TopLevelKey = Exclude<keyof typeof allSettings.settings, 'keptFromSample'>;
type SettingPlace = [page: PageName, lobbySection?: string];

/** Each setting's page, in the form's order, and the section of the lobby screen that shows it. */
const settingPlaces: Record<TopLevelKey | 'loop.loginSeconds', SettingPlace> = {
  title: ['Tournament', 'hero'],
  subtitle: ['Tournament', 'hero'],
  date: ['Tournament', 'hero'],
  timeZone: ['Tournament', 'hero'],
  venue: ['Tournament', 'hero'],
  contact: ['Tournament', 'contact'],
  footer: ['Tournament', 'footer'],
  playersASide: ['Divisions', 'details'],
  divisions: ['Divisions', 'details'],
  registration: ['Sign-up and fees', 'contact'],
  payment: ['Sign-up and fees', 'policy'],
  cancellation: ['Sign-up and fees', 'policy'],
  schedule: ['Schedule', 'schedule'],
  rules: ['Points and ranking'],
  look: ['Look', 'hero'],
  hide: ['Look'],
  sponsors: ['Sponsors', 'sponsors'],
  slides: ['Slides', 'slides'],
  towns: ['Towns', 'towns'],
  desk: ['Desk and login'],
  'loop.loginSeconds': ['Desk and login'],
  // `loop` comes after `loop.loginSeconds`, since the first match counts.
  loop: ['Look'],
  displays: ['This PC'],
  openingHours: ['This PC'],
  website: ['Web site'],
};

export interface PlacedSetting {
  path: Path;
  setting: Setting;
}

/** The place of a key such as "towns.0.name". */
export function placeOfSetting(key: string): Partial<SettingPlace> {
  return Object.entries(settingPlaces).find(([start]) => isWithin(key, start))?.[1] ?? [];
}

/** Whether a setting is shown apart from its section. */
export function hasOwnPlace(path: Path): boolean {
  return Object.hasOwn(settingPlaces, path.join('.'));
}

export function settingsOn(page: PageName): PlacedSetting[] {
  return Object.entries(settingPlaces).flatMap(([key, [home]]) => {
    const setting = settingAt(allSettings, pathOf(key));
    return setting && home === page ? { path: pathOf(key), setting } : [];
  });
}
