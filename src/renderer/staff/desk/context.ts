import { createContext, use, useMemo } from 'react';
import type { DeskSnapshot, StaffFacts } from '../../../shared/desk';
import type { GameDay } from '../../../tournament/game-day';
import type { Viewpoint } from '../../../tournament/ice-days';
import { useRinkTime } from '../../input/clock';
import { useContent } from '../../input/connection';
import type { ActionRunner } from './action-runner';
import type { OpenTask, Route } from './navigation';

export interface DeskTools extends ActionRunner {
  facts: DeskSnapshot;
  staff: StaffFacts;
  /** Null until a draw is published. */
  day: GameDay | null;
  /** Null is the dashboard. */
  goTo: (route: Route | null) => void;
  /** Gives one job, such as a score to enter, the whole screen. */
  openTask: (task: OpenTask) => void;
  closeTask: () => void;
}

export const DeskContext = createContext<DeskTools | null>(null);

export function useDesk(): DeskTools {
  const tools = use(DeskContext);
  if (!tools) throw new Error('This belongs inside the desk.');
  return tools;
}

/** The same object for a whole minute, so that plans can be memoized on it. */
export function useViewpoint(): Viewpoint {
  const content = useContent();
  const { date: tournament, time } = useRinkTime();
  return useMemo(() => ({ content, tournament, time }), [content, tournament, time]);
}
