import { joinWords } from '../../tournament/names';
import { stageNames, type Fixture, type GameNames } from '../../tournament/pairings';
import type { ListedGame } from '../../tournament/timetable';

type TitledGame = Pick<Fixture, 'stage' | 'label' | 'round'> & GameNames;

/**
 * "Elk Pool A", "Elk quarterfinal 1", "Otter Cup final", an exhibition's name, or with one table
 * "Elk" or "Round 2".
 */
export function gameTitle(game: TitledGame): string {
  const { divisionName, cupName, stage, label, hasPools } = game;
  if (stage === 'exhibition') return label || stageNames.exhibition;
  if (stage === 'preliminary') {
    return joinWords(divisionName, hasPools ? label : '') || `Round ${game.round}`;
  }
  return capitalized(joinWords(divisionName, cupName, playoffGameName(game)));
}

/** For a team's own row, where its division goes without saying: "Otter Cup final", or nothing. */
export function gameName(game: TitledGame): string {
  if (game.stage === 'preliminary') return '';
  if (game.stage === 'exhibition') return gameTitle(game);
  return capitalized(
    joinWords(game.cupName, game.stage === 'playoff' ? playoffGameName(game) : game.stage),
  );
}

/** "quarterfinal 1", "round of 16, game 3", "final". Other games refer to the organizer's own labels. */
function playoffGameName({ stage, label }: TitledGame): string {
  if (stage === 'playoff') return label || 'playoff game';
  const number = /^(?:R16-|QF|SF)(\d+)$/i.exec(label)?.[1];
  if (number) return stage === 'round of 16' ? `${stage}, game ${number}` : `${stage} ${number}`;
  return stage.includes(label.toLowerCase()) ? stage : `${stage} (${label})`;
}

/** A game before the draw, in few words: "Elk" "7 vs 8", or "Elk quarterfinal" "Seed 1 vs 8". */
export function placeholderWords(game: ListedGame): { title: string; sides: string } {
  const { divisionName, cupName, stage, home, away } = game;
  const [first, second] = [home, away].map(({ name }) => name.split(' ').at(-1));
  if (stage === 'preliminary') {
    return { title: divisionName || 'Team', sides: `${first} vs ${second}` };
  }
  const areSeeds = [home, away].every((side) => side.name.startsWith('Seed '));
  return {
    title: capitalized(joinWords(divisionName, cupName, stage)),
    sides: areSeeds ? `Seed ${first} vs ${second}` : '',
  };
}

function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
