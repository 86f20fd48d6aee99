import { sheetName, type TournamentTime } from '../format';
import { nameOf, type Game } from '../game';
import { groupBy } from '../group-by';
import { timeName } from '../ice-days';
import { isolated } from '../names';
import { isPlayoff, type GameId } from '../pairings';
import { askStaff, type Answers } from '../questions';
import type { Draw } from '../season';
import { dayOf, type Situation } from './change';

interface QuestionWording {
  verb: 'finished' | 'played';
  /** Why the desk cannot tell, if the games' lines do not show it. */
  why?: string;
  /** The words on the two buttons for these games. Yes always comes first. */
  choices: (games: Game[]) => Record<'were' | 'were-not', string>;
}

/** A fuller round is only counted, since a wall of names hides the times that staff go by. */
const MOST_NAMED_IN_A_ROUND = 3;

type Answer = 'were' | 'were-not' | 'none-from-here' | 'some';

/** By the clock the game has begun, but no score and no word from staff says that it was played. */
export function isInDoubt(game: Game, time: TournamentTime): boolean {
  return game.status === 'ready' && (game.start <= time || !game.takesIce) && !game.isFinished;
}

/**
 * The clock only says that a game was due, so staff are asked what became of these: about all at
 * once, then round by round, and about single games only in a round whose games differ.
 * Returns the games that were finished, or played.
 */
export function askWhichGamesWere(
  situation: Situation,
  games: Game[],
  wording: QuestionWording,
  answers: Answers,
): Game[] {
  const { verb, why, choices } = wording;
  const ask = ([first, ...others]: Game[], hasLaterRounds: boolean): Answer => {
    if (!first) return 'were-not';
    const own = [first, ...others];
    const isOneRound = others.every(({ start }) => start === first.start);
    const part = isOneRound ? 'each' : 'each round';
    // The time tells the question about one round from that about the next.
    const which =
      isOneRound && first.takesIce
        ? `the ${own.length} games at ${timeName(situation, dayOf(situation).ice, first.start)}`
        : `these ${own.length} games`;
    const words = choices(own);
    return askStaff<Answer>(answers, {
      heading: others.length > 0 ? `Were ${which} ${verb}?` : `Was ${nameOf(first)} ${verb}?`,
      lines: [...(why ? [why] : []), ...dueLines(situation, own)],
      choices: {
        were: words.were,
        'were-not': words['were-not'],
        ...(hasLaterRounds && { 'none-from-here': 'No, nor any later game' }),
        ...(others.length > 0 && { some: `Only some: ask about ${part}` }),
      },
    });
  };

  const sortOut = (groups: Game[][], areRounds: boolean): Game[] => {
    const [own, ...later] = groups;
    if (!own) return [];
    const answer = ask(own, areRounds && later.length > 0);
    if (answer === 'none-from-here') return [];
    const rounds = [...groupBy(own, ({ start }) => start).values()];
    const parts = rounds.length > 1 ? rounds : own.map((game) => [game]);
    const were =
      answer === 'some' ? sortOut(parts, rounds.length > 1) : answer === 'were' ? own : [];
    return [...were, ...sortOut(later, areRounds)];
  };
  return sortOut([games], false);
}

/** A line for each game, or for each round where the games are of several. */
function dueLines(situation: Situation, games: Game[]): string[] {
  const rounds = [...groupBy(games, ({ start }) => start)];
  if (rounds.length === 1) return games.map((game) => dueText(situation, game));
  return rounds.map(([start, own]) => {
    const sides = own.map(({ home, away }) => `${isolated(home.name)} vs ${isolated(away.name)}`);
    const what = own.length > MOST_NAMED_IN_A_ROUND ? `${own.length} games` : sides.join(', ');
    return `${timeName(situation, dayOf(situation).ice, start)}: ${what}.`;
  });
}

function dueText(situation: Situation, game: Game): string {
  const teams = isPlayoff(game)
    ? `, ${isolated(game.home.name)} vs ${isolated(game.away.name)},`
    : '';
  if (!game.takesIce) return `${nameOf(game)}${teams} has no score.`;
  const start = timeName(situation, dayOf(situation).ice, game.start);
  const sheet = sheetName(situation.content, game.sheet);
  const noScore = game.needsScore ? ', and has no score' : '';
  return `${nameOf(game)}${teams} was due at ${start} on ${sheet}${noScore}.`;
}

export type FinishedOrNot = Record<'finished' | 'unfinished', GameId[]>;

/** The words on the button that says that these games were played. */
export function wordsForPlayed(games: Game[], time: TournamentTime): string {
  if (games.some(({ end }) => time < end)) return 'Yes, or on the ice now';
  return wordsForFinished(games);
}

function wordsForFinished(games: Game[]): string {
  if (!games.some(({ needsScore }) => needsScore)) return 'Yes';
  return games.length === 1 ? 'Yes, its score is to come' : 'Yes, their scores are to come';
}

export function itOrThem(games: Game[]): string {
  return games.length === 1 ? 'it' : 'them';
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
    choices: (own) => ({
      were: wordsForFinished(own),
      'were-not': `No, ${otherwise(itOrThem(own))}`,
    }),
  };
  // Asked separately, since games that are still on by the clock are usually not finished.
  const isOn = ({ end }: Game): boolean => situation.time < end;
  const finished = [games.filter(isOn), games.filter((game) => !isOn(game))]
    .flatMap((group) => askWhichGamesWere(situation, group, wording, answers))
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
