import { dayOf, publishedDraw, type Change, type Situation } from '../actions/change';
import { withRoomMade } from '../actions/delays';
import type { ActionOf } from '../actions/schema';
import { sheetName } from '../format';
import { describeGame, nameOf, type Game } from '../game';
import { timeName } from '../ice-days';
import { countOf } from '../names';
import { Refused } from '../refused';
import { isDrawn } from '../season';
import { buildSchedule, type BuiltSchedule } from './build';
import { clashesIn, lostResults, resultsMovedAhead, statesThePast } from './check';
import { entryOf, type Entries, type GameEntry } from './entries';
import { sheetsInUse } from './fitted-format';
import { hiddenGamesLost } from './hidden-games';
import { withSidesSwapped } from './swaps';

// The desk's changes to single games and breaks. Each edits the list that a file would give.

type Edited = BuiltSchedule & { hasPushed: boolean };

/** Adds a game, or changes one. Games in its way are pushed back. */
export function saveGame(situation: Situation, action: ActionOf<'save-game'>): Change {
  const { game: id, type: _type, answers: _answers, confirmed: _confirmed, ...fields } = action;
  if (id !== undefined) findGame(situation, id);
  checkSheet(situation, fields.sheet);
  const entry: GameEntry = { id, ...fields };
  const { games, breaks } = publishedEntries(situation);
  const others = withSidesSwapped(situation, entry, games, action).filter(
    (other) => other.id !== id,
  );
  const built = edited(situation, { games: [...others, entry], breaks });

  const saved = findGame({ ...situation, season: built.season }, built.ids.get(entry) ?? '');
  const what = `${id === undefined ? 'Add' : 'Change'} ${nameOf(saved)}`;
  return askedChange(situation, built, what, id === undefined ? 'Add it' : 'Change it');
}

export function removeGame(situation: Situation, action: ActionOf<'remove-game'>): Change {
  const game = findGame(situation, action.game);
  const fed = dayOf(situation).games.find(({ feeders }) => feeders.includes(game.id));
  if (fed) {
    throw new Refused(
      `${nameOf(fed)} gets a team from ${nameOf(game)}. Change or remove ${nameOf(fed)} first.`,
    );
  }
  const { games, breaks } = publishedEntries(situation);
  const others = games.filter(({ id }) => id !== game.id);
  if (others.length === 0) throw new Refused('A schedule needs a game. Add another one first.');
  const built = edited(situation, { games: others, breaks });
  return askedChange(situation, built, `Remove ${nameOf(game)}`, 'Remove it', true);
}

/** Games in the break's way are pushed back, with those that follow them. */
export function addBreak(situation: Situation, action: ActionOf<'add-break'>): Change {
  const { name, start, minutes, sheet } = action;
  const { ice } = dayOf(situation);
  if (name === '') throw new Refused('A break needs a name, such as Lunch.');
  if (sheet !== undefined) checkSheet(situation, sheet);
  const { games, breaks } = publishedEntries(situation);
  const built = edited(situation, {
    games,
    breaks: [...breaks, { name, start, minutes, sheet }],
  });
  const what = `Add ${name} at ${timeName(situation, ice, start)}, for ${countOf(minutes, 'minute')}`;
  return askedChange(situation, built, what, 'Add it');
}

/** No game moves: staff decide what to do with the ice. */
export function removeBreak(situation: Situation, action: ActionOf<'remove-break'>): Change {
  const { games, breaks } = publishedEntries(situation);
  const gone = breaks.find(({ start, sheet }) => start === action.start && sheet === action.sheet);
  if (!gone) throw new Refused('That break is no longer in the schedule.');
  const built = edited(situation, { games, breaks: breaks.filter((one) => one !== gone) });
  return askedChange(situation, built, `Remove ${gone.name}`, 'Remove it', true);
}

function publishedEntries(situation: Situation): Entries {
  if (!situation.season.draw) return { games: [], breaks: [] };
  const { games, breaks } = dayOf(situation);
  return { games: games.map((game) => entryOf(game, games)), breaks };
}

/** The edited schedule, with room made for what was placed. Refuses what cannot be played. */
function edited(situation: Situation, entries: Entries): Edited {
  const built = buildSchedule(situation, entries);
  const [problem] = built.problems.values();
  if (problem) throw new Refused(problem);
  if (clashesIn(situation, built).size === 0) return { ...built, hasPushed: false };

  const roomy = {
    ...built,
    season: withRoomMade({ ...situation, season: built.season }, built.placed),
  };
  const [clash] = clashesIn(situation, roomy).values();
  if (clash) throw new Refused(clash);
  return { ...roomy, hasPushed: true };
}

/** Staff are asked first if a score or a hidden game would go, or a team would be left with no game. */
function askedChange(
  before: Situation,
  built: Edited,
  what: string,
  yes: string,
  isRemoval = false,
): Change {
  const { season, hasPushed } = built;
  const draw = publishedDraw(season);
  // The review has its own question for a playoff game that stays, with other teams.
  const lost = lostResults(before, season).filter(({ id }) => !draw.results[id]);
  const idle = season.teams.filter(
    ({ id }) => isDrawn(before.season.draw, id) && !isDrawn(draw, id),
  );
  const lines = [
    ...lost.map((game) => `The score ${describeGame(game)} is erased.`),
    ...resultsMovedAhead(before, season).map(
      (game) => `The score ${describeGame(game)} stays, although the game is then still to come.`,
    ),
    ...hiddenGamesLost(before, season),
    ...idle.map(({ name }) => `${name} is left with no game.`),
  ];
  const change: Change = { season, what };
  if (hasPushed) change.pushesGames = true;
  if (statesThePast(before, built)) change.isStated = true;
  if (isRemoval || lines.length > 0)
    change.confirm = { heading: `${what}?`, lines, yes, isGrave: lost.length > 0 };
  return change;
}

function findGame(situation: Situation, id: string): Game {
  const game = dayOf(situation).games.find((one) => one.id === id);
  if (!game) throw new Refused('That game is no longer in the schedule.');
  return game;
}

function checkSheet({ content, season }: Situation, sheet: number): void {
  if (!sheetsInUse(content, season.draw).includes(sheet))
    throw new Refused(`${sheetName(content, sheet)} is not in the settings.`);
}
