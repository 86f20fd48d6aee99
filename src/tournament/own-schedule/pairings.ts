import type { Situation } from '../actions/change';
import type { DivisionId } from '../division';
import { teamsIn, type Game } from '../game';
import { groupBy } from '../group-by';
import { nameKey } from '../names';
import { isPlayoff, preliminaryLabel, stageNames, teamsOf } from '../pairings';
import type { Entrant, GameId, Pairing, Pool } from '../pairings';
import { Refused } from '../refused';
import { divisionOf, playingTeamsByName, type TeamsByName } from './divisions';
import type { GameEntry, Problems } from './entries';
import { cupNamesOf, inferredCup, labelsOf } from './labels';
import { matchGames, sideCalled } from './matching';
import { poolsOf, type Grouping } from './pools';
import { entrantNamed, type Nameable } from './sides';

/** Who plays whom, as the entries say. An entry with a problem has no pairing. */
export interface Paired extends Grouping {
  pairings: Map<GameEntry, Pairing>;
  cupNames: Record<DivisionId, string[]>;
  problems: Problems;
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
  const placed = new Map<GameEntry, DivisionId>();
  for (const entry of entries.toSorted((a, b) => a.start - b.start || a.sheet - b.sheet))
    attempt(entry, () => placed.set(entry, divisionOf(entry, teams, divisions, placed)));

  const { pools, guessed } = poolsOf(placed, teams, season, divisions, regroups);
  const matches = matchGames(placed, published);
  const idOf = idsFor([...placed.keys()], matches, season.draw?.fixtures ?? []);
  const ids = new Set([...placed.keys()].map(idOf));
  const pairings = new Map<GameEntry, Pairing>();
  const cupNames: Paired['cupNames'] = {};

  for (const [division, own] of groupBy([...placed.keys()], (entry) => placed.get(entry) ?? '')) {
    const inSettings = divisions.find(({ id }) => id === division)?.cups ?? [];
    const drawn = season.draw?.formats[division]?.cups ?? inSettings;
    const inForce = drawn.length === inSettings.length ? inSettings : drawn;
    const names = cupNamesOf(own.filter(isPlayoff), [inForce, inSettings]);
    const labels = labelsOf(own.filter(isPlayoff), names);
    const playoffs = [...labels].map(([entry, labeled]) => ({ ...labeled, id: idOf(entry) }));
    cupNames[division] = names === inForce ? drawn : names;

    for (const entry of own) {
      attempt(entry, () => {
        const { label = entry.label || stageNames[entry.stage], cup } = labels.get(entry) ?? {};
        const old = matches.get(entry);
        const nameable: Nameable = {
          teams,
          pools: pools.filter((pool) => pool.division === division),
          playoffs: playoffs.filter(({ id }) => id !== idOf(entry)),
          cupNames: names,
          cup,
        };
        const side = (which: 'home' | 'away'): Entrant => {
          const isAlike = old?.division === division && isPlayoff(old) === isPlayoff(entry);
          const kept =
            isAlike && isPlayoff(old) && sideCalled(entry[which], old, published, old[which]);
          return kept && isStillThere(kept.entrant, ids, nameable.pools)
            ? kept.entrant
            : entrantNamed(entry[which], entry, nameable);
        };
        const { stage } = entry;
        const [home, away] = [side('home'), side('away')];
        if (JSON.stringify(home) === JSON.stringify(away) && !('name' in home))
          throw new Refused(`${entry.home} cannot play itself.`);
        const pairing = { id: idOf(entry), division, stage, label, cup, home, away };
        pairings.set(
          entry,
          stage === 'preliminary' ? asPreliminary(pairing, entry, old, teams, pools) : pairing,
        );
      });
    }
  }
  return { pairings: withCups(pairings, problems), pools, guessed, cupNames, problems };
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
function isStillThere(entrant: Entrant, ids: Set<GameId>, pools: Pool[]): boolean {
  if ('winnerOf' in entrant) return ids.has(entrant.winnerOf);
  if ('loserOf' in entrant) return ids.has(entrant.loserOf);
  if ('seed' in entrant) return entrant.seed <= pools.flatMap(({ teams }) => teams).length;
  if (!('pool' in entrant)) return false;
  return pools.some(({ name, teams }) => name === entrant.pool && entrant.place <= teams.length);
}

function asPreliminary(
  pairing: Pairing,
  entry: GameEntry,
  old: Game | undefined,
  teams: TeamsByName,
  pools: Pool[],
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
