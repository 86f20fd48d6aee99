import { Check, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { movedText } from '../../../../shared/wording/game-notes';
import { gameTitle } from '../../../../shared/wording/games';
import { sheetName } from '../../../../tournament/format';
import { isSettled, type Game } from '../../../../tournament/game';
import type { GameDay } from '../../../../tournament/game-day';
import { stateAt, type GameState } from '../../../../tournament/game-state';
import type { Viewpoint } from '../../../../tournament/ice-days';
import { useContent } from '../../../input/connection';
import { DivisionMark } from '../../../ui/division';
import { useDesk } from '../context';
import type { OpenTask } from '../navigation';

/** The time comes as a prop, so that a hundred cards do not each follow the clock. */
export function GameCard(props: { game: Game; day: GameDay; viewpoint: Viewpoint }): ReactNode {
  const { game, day, viewpoint } = props;
  const { openTask } = useDesk();
  const content = useContent();
  const state = stateAt(game, viewpoint.time);
  const task = taskFor(game);
  const isDue = state === 'on-ice' || state === 'awaiting-score';
  const moved = movedText({ content, day, date: viewpoint.tournament }, game);
  const { extraFor, home, away } = game;
  const extra = extraFor && (home.team === extraFor ? home : away);
  return (
    <button
      type="button"
      disabled={!task}
      className={`flex min-w-0 flex-col gap-2 rounded-3xl border-[0.25rem] p-4 text-left enabled:active:bg-ridge ${isDue ? 'border-accent' : 'border-ridge'} ${state === 'settled' ? 'bg-night' : 'bg-dusk'}`}
      onClick={() => task && openTask(task)}
    >
      <span className="flex items-center gap-3 text-small text-ice">
        <DivisionMark division={game.division} />
        {[game.takesIce && sheetName(content, game.sheet), gameTitle(game)]
          .filter(Boolean)
          .join(' · ')}
      </span>
      {[home, away].map(({ name, goals, won }, index) => (
        <span key={index} className="flex justify-between gap-4 font-bold">
          {name} <span className={`shrink-0 ${won ? 'text-go' : ''}`}>{goals}</span>
        </span>
      ))}
      {extra && (
        <span className="text-small text-caution">
          Extra game of {extra.name}: counts only for its opponent
        </span>
      )}
      {moved && <span className="text-small text-caution">{moved}</span>}
      <span
        className={`mt-auto flex items-center gap-3 rounded-xl py-1 text-small font-bold *:size-7 *:shrink-0 ${isDue ? 'justify-center' : 'text-frost'} ${looks[state] ?? ''}`}
      >
        {isDue && game.takesScore && <Pencil />}
        {game.entered && <Check className="text-go" />}
        {statusText(game, state)}
      </span>
    </button>
  );
}

const looks: Partial<Record<GameState, string>> = {
  'on-ice': 'bg-ridge text-accent',
  'awaiting-score': 'bg-accent text-night',
};

function taskFor(game: Game): OpenTask | null {
  const { id, status, entered, takesScore, home, away } = game;
  // A game that was called off may have been finished after all.
  const wasCalledOff = status === 'called-off' && home.team && away.team;
  if (takesScore && (status === 'ready' || entered || wasCalledOff))
    return { kind: 'score', game: id };
  if (!isSettled(game)) return { kind: 'move', game: id };
  const gone = [home, away].find(({ forfeited }) => forfeited)?.team;
  return gone ? { kind: 'edit-team', team: gone } : null;
}

function statusText(game: Game, state: GameState): string {
  switch (state) {
    case 'to-come':
      if (game.status === 'waiting') return 'Teams not known yet. Tap to move';
      return game.takesScore ? 'To come. Tap to score or move' : 'To come. Tap to move';
    case 'on-ice':
      return game.needsScore ? 'On the ice: enter score' : 'On the ice';
    case 'awaiting-score':
      return 'Score needed';
    case 'awaiting-teams':
      return 'Held up by an earlier score or a toss';
    case 'settled':
      return resultWords(game);
  }
}

function resultWords({ status, entered, takesScore, shootout, home, away }: Game): string {
  if (status === 'ready') return takesScore ? 'Over. A score is optional' : 'Over';
  if (status === 'called-off') return 'Called off';
  if (status === 'bye') return 'Bye';
  if (status === 'played')
    return shootout ? `Shootout won by ${home.won ? home.name : away.name}` : 'Saved';
  if (home.forfeited && away.forfeited) return 'Double forfeit';
  return entered ? 'Forfeit' : `Forfeit: ${home.forfeited ? home.name : away.name} has left`;
}
