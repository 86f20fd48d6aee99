import type { PastSeason } from '../../../shared/desk';
import type { ImportReport } from '../../../shared/imports';
import type { DivisionId } from '../../../tournament/division';
import type { Drawn, DrawOptions } from '../../../tournament/draw';
import type { GameId, TeamId } from '../../../tournament/pairings';
import type { Season } from '../../../tournament/season';

/** A screen that the dashboard opens, and the name of its tab. With no tab, the first is shown. */
export interface Route {
  screen: 'teams' | 'schedule' | 'print' | 'website' | 'files';
  tab?: string;
}

/** A job that takes the whole screen. A task holds ids, so that it follows changes to its subject. */
export type OpenTask =
  | { kind: 'add-team'; division: DivisionId }
  | { kind: 'edit-team' | 'not-playing'; team: TeamId }
  | { kind: 'score' | 'move' | 'edit-game'; game: GameId }
  | { kind: 'add-game' | 'add-break'; day: number }
  | { kind: 'coin-toss'; teams: TeamId[] }
  | { kind: 'announcement' | 'finish-by' }
  | { kind: 'past-season'; past: PastSeason; season: Season }
  | ({ kind: 'draw-preview' } & Drawn & DrawOptions)
  | { kind: 'import'; path: string; name: string; report: ImportReport };
