import type { ReactNode } from 'react';
import { Announce } from './announcement';
import type { DeskTools } from './context';
import { ImportPreview } from './import-preview';
import type { OpenTask } from './navigation';
import { CoinToss } from './schedule/coin-toss';
import { DrawPreview } from './schedule/draw-preview';
import { ScoreEntry } from './schedule/score-entry';
import { AddTeam, EditTeam } from './teams/team-screens';

/** Nothing, if the task's game or team no longer exists. */
export function screenFor(task: OpenTask, { staff, day }: DeskTools): ReactNode {
  switch (task.kind) {
    case 'add-team':
      return <AddTeam {...task} />;
    case 'edit-team': {
      const team = staff.teams.find(({ id }) => id === task.team);
      return team && <EditTeam team={team} />;
    }
    case 'score': {
      const game = day?.games.find(({ id }) => id === task.game);
      return game && <ScoreEntry game={game} />;
    }
    case 'coin-toss':
      return <CoinToss {...task} />;
    case 'announcement':
      return <Announce />;
    case 'draw-preview':
      return <DrawPreview {...task} />;
    case 'import':
      return <ImportPreview {...task} />;
  }
}
