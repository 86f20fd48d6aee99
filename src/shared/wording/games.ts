import { divisionNames, type Pairing } from '../../tournament/pairings';
import type { ListedGame } from '../../tournament/timetable';

/** "Tomcat Pool A", "Tomcat quarterfinal 1", "Tugboat final" */
export function gameTitle(game: Pick<Pairing, 'division' | 'stage' | 'label'>): string {
  const { division, stage, label } = game;
  const name = stage === 'preliminary' ? label : `${stage} ${label.replace(/\D/g, '')}`;
  return `${divisionNames[division]} ${name}`.trim();
}

/** A game before the draw, in few words: "Tomcat" "7 vs 8", or "Tomcat quarterfinal" "Seed 1 vs 8". */
export function placeholderWords(game: ListedGame): { title: string; sides: string } {
  const { division, stage, home, away } = game;
  const [first, second] = [home, away].map(({ name }) => name.replace(/^\S+ /, ''));
  const name = divisionNames[division];
  if (stage === 'preliminary') return { title: name, sides: `${first} vs ${second}` };
  const areSeeds = [home, away].every((side) => side.name.startsWith('Seed '));
  return { title: `${name} ${stage}`, sides: areSeeds ? `Seed ${first} vs ${second}` : '' };
}
