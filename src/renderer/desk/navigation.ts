import type { ImportReport } from '../../shared/desk';
import type { Drawn, DrawWishes } from '../../tournament/draw';
import type { Division } from '../../tournament/format';
import type { GameId, TeamId } from '../../tournament/pairings';

/** One of the dashboard's two cards. No tab means its first. */
export interface Route {
  card: 'teams' | 'schedule';
  tab?: string;
}

/** A job that takes the whole screen. It holds ids, so that it follows changes to its subject. */
export type OpenTask =
  | { kind: 'add-team'; division: Division }
  | { kind: 'edit-team'; team: TeamId }
  | { kind: 'score'; game: GameId }
  | { kind: 'coin-toss'; teams: TeamId[] }
  | { kind: 'announcement'; start: string }
  | ({ kind: 'draw-preview' } & Drawn & DrawWishes)
  | { kind: 'import'; path: string; name: string; report: ImportReport };
