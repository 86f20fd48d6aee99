import type { Content } from '../../../shared/content';
import { allSettings } from '../../../shared/settings/description';
import type { Setting } from '../../../shared/settings/setting';
import type { PageName } from './pages';

/** Each setting's page, in the form's order, and the section of the lobby screen that shows it. */
const homes: Record<keyof Content, [PageName, section?: string]> = {
  title: ['Tournament', 'hero'],
  subtitle: ['Tournament', 'hero'],
  date: ['Tournament', 'hero'],
  timeZone: ['Tournament', 'hero'],
  playersASide: ['Tournament', 'details'],
  hide: ['Look', 'hero'],
  venue: ['Tournament', 'hero'],
  contact: ['Tournament', 'contact'],
  footer: ['Tournament', 'footer'],
  payment: ['Teams and fees', 'policy'],
  divisions: ['Teams and fees', 'details'],
  registration: ['Teams and fees', 'contact'],
  cancellation: ['Teams and fees', 'policy'],
  schedule: ['Schedule', 'schedule'],
  look: ['Look', 'hero'],
  sponsors: ['Sponsors', 'sponsors'],
  slides: ['Slides', 'slides'],
  towns: ['Towns', 'towns'],
  desk: ['Desk and login'],
  rules: ['Desk and login'],
  displays: ['This PC'],
  openingHours: ['This PC'],
  loop: ['This PC'],
  website: ['Web site'],
};

/** For a key such as "towns.0.name". */
export function homeOf(key: string): [PageName, section?: string] {
  return homes[key.split('.')[0] as keyof Content];
}

export function settingsOn(page: PageName): [string, Setting][] {
  return Object.entries(homes).flatMap(([name, [home]]): [string, Setting][] => {
    const setting = allSettings.settings[name];
    return setting && home === page ? [[name, setting]] : [];
  });
}
