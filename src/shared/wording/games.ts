import { divisionNames, type Pairing } from '../../tournament/pairings';
import type { Content } from '../content';

/** "Tomcat Pool A", "Tomcat quarterfinal 1", "Tugboat final" */
export function gameTitle(game: Pick<Pairing, 'division' | 'stage' | 'label'>): string {
  const { division, stage, label } = game;
  const name = stage === 'preliminary' ? label : `${stage} ${label.replace(/\D/g, '')}`;
  return `${divisionNames[division]} ${name}`.trim();
}

/** What the organizer calls a sheet, or else "Sheet 2". Sheets count from 1. */
export function sheetName({ schedule }: Pick<Content, 'schedule'>, sheet: number): string {
  return schedule.sheetNames[sheet - 1] || `Sheet ${sheet}`;
}
