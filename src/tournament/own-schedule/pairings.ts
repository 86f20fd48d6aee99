import type { Situation } from '../actions/change';
import type { DivisionId } from '../division';
import { teamsIn, type Game } from '../game';
import { groupBy } from '../group-by';
import { nameKey } from '../names';
import { isPlayoff, preliminaryLabel, stageNames, teamsOf } from '../pairings';
import type { Entrant, GameId, Pairing } from '../pairings';
import { Refused } from '../refused';
import { divisionOf, playingTeamsByName } from './divisions';
import type { GameEntry, Problems } from './entries';
import { cupNamesOf, inferredCup, labelsOf, type Labeled } from './labels';
import { matchGames, sideCalled } from './matching';
import { poolsOf, type Grouping } from './pools';
import { entrantNamed, type Nameable } from './sides';

/** Who plays whom, as the entries say. An entry with a problem has no pairing. */
interface Paired extends Grouping {
  pairings: Map<GameEntry, Pairing>;
  /** The names of each division's cups, as the schedule is to store them. */
  cupNames: Record<DivisionId, string[]>;
  problems: Problems;
}

/** An entry with all that is known of it before its sides are read. */
interface Identified extends Labeled {
  entry: GameEntry;
  id: GameId;
  division: DivisionId;
  /** The published game that the entry stands for. */
  old?: Game;
}

/** @param published The games that the entries replace. */
export function pairEntries(
  entries: GameEntry[],
  published: Game[],
  { season, divisions }: Situation,
  regroups: boolean,
): Paired {
  const problems: Problems = new Map();
  const attempt = (entry: GameEntry, step: () => void): void => {
    try {
      step();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      problems.set(entry, error.message);
    }
  };
  const teams = playingTeamsByName(season);
  const divided = new Map<GameEntry, DivisionId>();
  for (const entry of entries.toSorted((a, b) => a.start - b.start || a.sheet - b.sheet))
    attempt(entry, () => divided.set(entry, divisionOf(entry, teams, divisions, divided)));

  const grouping = poolsOf(divided, teams, season, divisions, regroups);
  const matches = matchGames(divided, published);
  const idOf = idsFor([...divided.keys()], matches, season.draw?.fixtures ?? []);
  const pairings = new Map<GameEntry, Pairing>();
  const cupNames: Paired['cupNames'] = {};

  for (const [division, own] of groupBy([...divided.keys()], (one) => divided.get(one) ?? '')) {
    const inSettings = divisions.find(({ id }) => id === division)?.cups ?? [];
    const stored = season.draw?.formats[division]?.cups ?? inSettings;
    // The settings rename a schedule's cups for as long as both have the same number.
    const shown = stored.length === inSettings.length ? inSettings : stored;
    const names = cupNamesOf(own.filter(isPlayoff), shown, inSettings);
    cupNames[division] = names === shown ? stored : names;

    const labels = labelsOf(own.filter(isPlayoff), names);
    const games = own.map((entry): Identified => ({
      label: entry.label || stageNames[entry.stage],
      ...labels.get(entry),
      entry,
      id: idOf(entry),
      division,
      old: matches.get(entry),
    }));
    const pools = grouping.pools.filter((pool) => pool.division === division);
    for (const game of games) {
      const playoffs = games.filter((other) => other !== game && isPlayoff(other.entry));
      const nameable = { teams, pools, playoffs, cupNames: names, cup: game.cup };
      attempt(game.entry, () => pairings.set(game.entry, pairingOf(game, nameable, published)));
    }
  }
  return { ...grouping, pairings: withCups(pairings, problems), cupNames, problems };
}

function pairingOf(game: Identified, nameable: Nameable, published: Game[]): Pairing {
  const { entry, id, division, label, cup, old } = game;
  const wasPlayoff = old?.division === division && isPlayoff(old) && isPlayoff(entry);
  const entrantAt = (side: 'home' | 'away'): Entrant => {
    const kept = wasPlayoff && sideCalled(entry[side], old, published, old[side]);
    return kept && isStillThere(kept.entrant, nameable)
      ? kept.entrant
      : entrantNamed(entry[side], entry, nameable);
  };
  const [home, away] = [entrantAt('home'), entrantAt('away')];
  if (JSON.stringify(home) === JSON.stringify(away) && !('name' in home))
    throw new Refused(`${entry.home} cannot play itself.`);
  const pairing = { id, division, stage: entry.stage, label, cup, home, away };
  return entry.stage === 'preliminary' ? asPreliminary(pairing, game, nameable) : pairing;
}

/** A game that stays keeps its id. A new one gets a number that no published game has. */
function idsFor(
  entries: GameEntry[],
  matches: Map<GameEntry, Game>,
  published: Pairing[],
): (entry: GameEntry) => GameId {
  let last = Math.max(0, ...published.map(({ id }) => Number(/^game-(\d+)$/.exec(id)?.[1] ?? 0)));
  const ids = new Map(entries.map((one) => [one, matches.get(one)?.id ?? `game-${(last += 1)}`]));
  return (entry) => ids.get(entry) ?? '';
}

/** Whether the game, the pool or the seed that a published side names is in the new schedule too. */
function isStillThere(entrant: Entrant, { playoffs, pools }: Nameable): boolean {
  if ('winnerOf' in entrant) return playoffs.some(({ id }) => id === entrant.winnerOf);
  if ('loserOf' in entrant) return playoffs.some(({ id }) => id === entrant.loserOf);
  if ('seed' in entrant) return entrant.seed <= pools.flatMap(({ teams }) => teams).length;
  if (!('pool' in entrant)) return false;
  return pools.some(({ name, teams }) => name === entrant.pool && entrant.place <= teams.length);
}

function asPreliminary(
  pairing: Pairing,
  { entry, old }: Identified,
  { teams, pools }: Nameable,
): Pairing {
  const { countsOnlyFor } = entry;
  const ids = teamsOf(pairing);
  const labeled = { ...pairing, label: preliminaryLabel(pools, ids) };
  if (countsOnlyFor === undefined) {
    const stays = old?.extraFor && teamsIn(old).every((team) => ids.includes(team));
    return stays ? { ...labeled, extraFor: old.extraFor } : labeled;
  }
  if (countsOnlyFor === '') return labeled;
  const [extraFor, other] = ids.filter((id) => id !== teams.get(nameKey(countsOnlyFor))?.id);
  if (other)
    throw new Refused(`This game is to count only for ${countsOnlyFor}, who is not in it.`);
  return { ...labeled, extraFor };
}

/** Gives each playoff game its cup. Two finals for one cup are a problem. */
function withCups(pairings: Map<GameEntry, Pairing>, problems: Problems): Map<GameEntry, Pairing> {
  const playoffs = [...pairings.values()].filter(isPlayoff);
  return new Map(
    [...pairings].map(([entry, pairing]) => {
      const { cup: _stated, ...rest } = pairing;
      if (!isPlayoff(pairing)) return [entry, rest];
      const { stage, division, cup: own } = pairing;
      const isRival = (other: Pairing): boolean =>
        other !== pairing &&
        other.stage === 'final' &&
        other.division === division &&
        other.cup === own;
      if (stage === 'final' && playoffs.some(isRival)) {
        const advice = 'Name each under Game, such as A Final and B Final.';
        problems.set(entry, `The division has another final with the same name. ${advice}`);
      }
      const cup = inferredCup(pairing, playoffs);
      return [entry, { ...rest, ...(cup > 0 && { cup }) }];
    }),
  );
}
