import { divisionNames, type Pairing } from '../../tournament/pairings';

/** "Tomcat Pool A", "Tomcat quarterfinal 1", "Tugboat final" */
export function gameTitle(game: Pick<Pairing, 'division' | 'stage' | 'label'>): string {
  const { division, stage, label } = game;
  const name = stage === 'preliminary' ? label : `${stage} ${label.replace(/\D/g, '')}`;
  return `${divisionNames[division]} ${name}`.trim();
}

export const TO_BE_ANNOUNCED = 'to be announced';
