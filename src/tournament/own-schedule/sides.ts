import { countOf, isSameName, listOf, nameKey } from '../names';
import { isPlayoff, type Berth, type Entrant, type GameId, type Pool } from '../pairings';
import { Refused } from '../refused';
import type { TeamsByName } from './divisions';
import type { GameEntry } from './entries';
import { gamesLabeled, labelWithCup, type Labeled } from './labels';
import { placeholderIn } from './placeholders';

/** What a side can name. */
export interface Nameable {
  teams: TeamsByName;
  /** The pools of the game's division. */
  pools: Pool[];
  /** The division's other playoff games. */
  playoffs: (Labeled & { id: GameId })[];
  cupNames: string[];
  /** The game's own cup, if its label names one. */
  cup?: number;
}

/** Who fills a side, from its text. Refuses a text that names nothing. */
export function entrantNamed(text: string, entry: GameEntry, nameable: Nameable): Entrant {
  if (text === '') throw new Refused('A game needs both a Home and an Away.');
  const team = nameable.teams.get(nameKey(text));
  if (team) return { team: team.id };
  if (entry.stage === 'exhibition') return { name: text };

  const placeholder = placeholderIn(text);
  if (!placeholder) {
    const advice = isPlayoff(entry)
      ? ' A side is a team, or like Seed 3, 2nd Pool B, Winner SF1 or Loser SF1.'
      : '';
    throw new Refused(`There is no team called "${text}".${advice}`);
  }
  if (!isPlayoff(entry))
    throw new Refused(`"${text}" can only be in a playoff game. Give this game a Stage.`);
  if (!('label' in placeholder)) return checkedBerth(text, placeholder, nameable.pools);
  const id = feederCalled(text, placeholder.label, nameable);
  return placeholder.outcome === 'winner' ? { winnerOf: id } : { loserOf: id };
}

function checkedBerth(text: string, berth: Berth, pools: Pool[]): Berth {
  const checkPlace = (place: number, subject: string, teams: number): void => {
    if (place < 1 || place > teams)
      throw new Refused(`"${text}" names no team, since ${subject} has ${countOf(teams, 'team')}.`);
  };
  if ('seed' in berth) {
    checkPlace(berth.seed, 'the division', pools.flatMap(({ teams }) => teams).length);
    return berth;
  }
  const pool = pools.find(({ name }) => isSameName(name, berth.pool));
  if (!pool) {
    const names = pools.map(({ name }) => name);
    const known =
      names.length > 1
        ? `The pools are ${listOf(names, 'and')}.`
        : 'The division is one table. Give each team its pool first, in a Pool column or under Teams.';
    throw new Refused(`"${text}" names no pool. ${known}`);
  }
  checkPlace(berth.place, `Pool ${pool.name}`, pool.teams.length);
  return { pool: pool.name, place: berth.place };
}

function feederCalled(text: string, label: string, { playoffs, cupNames, cup }: Nameable): GameId {
  const [feeder, rival] = gamesLabeled(label, playoffs, cupNames, cup);
  if (rival) throw new Refused(`"${text}" could mean two games. Give each a label of its own.`);
  if (feeder) return feeder.id;
  const labels = playoffs.map((game) => labelWithCup(game, cupNames));
  const known = labels.length > 0 ? ` There are ${listOf(labels, 'and')}.` : '';
  throw new Refused(`"${text}" names no other playoff game of the division.${known}`);
}
