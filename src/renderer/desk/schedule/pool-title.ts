import { divisionNames, type Pool } from '../../../tournament/pairings';

/** "Tomcat Pool A" */
export function poolTitle({ division, name }: Pick<Pool, 'division' | 'name'>): string {
  return `${divisionNames[division]} Pool ${name}`;
}
