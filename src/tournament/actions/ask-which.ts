import { sheetName } from '../format';
import { nameOf, type Game } from '../game';
import { timeName } from '../ice-days';
import type { GameId } from '../pairings';
import { askStaff, type Answers } from '../questions';
import type { Draw } from '../season';
import { dayOf, type Situation } from './change';

interface QuestionWording {
  verb: 'finished' | 'played';
  /** Why the desk cannot tell, if the games' lines do not show it. */
  why?: string;
  /** The words on the two buttons, in their order, for one game or for several. */
  choices: (isOne: boolean) => Record<'were' | 'were-not', string>;
}

/**
 * The clock only says that a game was due, so staff are asked what became of these: about all at
 * once, and about each if they differ. Returns those that were finished, or played.
 */
export function askWhichWere(
  situation: Situation,
  games: Game[],
  wording: QuestionWording,
  answers: Answers,
): Game[] {
  const [first] = games;
  if (!first) return [];
  const { verb, why, choices } = wording;
  const isOne = games.length === 1;
  const choice = askStaff<'were' | 'were-not' | 'some'>(answers, {
    heading: isOne ? `Was ${nameOf(first)} ${verb}?` : `Were these ${games.length} games ${verb}?`,
    lines: [...(why ? [why] : []), ...games.map((game) => dueText(situation, game))],
    choices: { ...choices(isOne), ...(!isOne && { some: 'Only some: ask about each' }) },
  });
  if (choice !== 'some') return choice === 'were' ? games : [];
  return games.flatMap((game) => askWhichWere(situation, [game], wording, answers));
}

function dueText(situation: Situation, game: Game): string {
  const teams = game.stage === 'preliminary' ? '' : `, ${game.home.name} vs ${game.away.name},`;
  if (!game.takesIce) return `${nameOf(game)}${teams} has no score.`;
  const start = timeName(situation, dayOf(situation).ice, game.start);
  const sheet = sheetName(situation.content, game.sheet);
  return `${nameOf(game)}${teams} was due at ${start} on ${sheet}, and has no score.`;
}

export type FinishedOrNot = Record<'finished' | 'unfinished', GameId[]>;

export function scoresToCome(isOne: boolean): string {
  return isOne ? 'Yes, its score is to come' : 'Yes, their scores are to come';
}

/** For games that lose their ice. `otherwise` says what becomes of one that was not finished. */
export function askWhichWereFinished(
  situation: Situation,
  games: Game[],
  answers: Answers,
  otherwise: (them: string) => string,
): FinishedOrNot {
  const wording: QuestionWording = {
    verb: 'finished',
    choices: (isOne) => ({
      'were-not': `No, ${otherwise(isOne ? 'it' : 'them')}`,
      were: scoresToCome(isOne),
    }),
  };
  // Asked separately, since games that are still on by the clock are usually not finished.
  const isOn = ({ end }: Game): boolean => situation.time < end;
  const finished = [games.filter(isOn), games.filter((game) => !isOn(game))]
    .flatMap((group) => askWhichWere(situation, group, wording, answers))
    .map(({ id }) => id);
  return { finished, unfinished: games.flatMap(({ id }) => (finished.includes(id) ? [] : id)) };
}

/** Records what staff said of these games. */
export function withFinished(draw: Draw, { finished, unfinished }: FinishedOrNot): Draw {
  const fixtures = draw.fixtures.map((fixture) => {
    const { isFinished: _saidBefore, ...rest } = fixture;
    if (finished.includes(fixture.id)) return { ...rest, isFinished: true as const };
    return unfinished.includes(fixture.id) ? rest : fixture;
  });
  return { ...draw, fixtures };
}
