import { Check, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Game } from '../../../tournament/game';
import { DivisionMark } from '../../ui/division';
import { gameTitle } from '../../ui/words';
import { useDesk } from '../context';

export function GameCard({ game, isDue }: { game: Game; isDue: boolean }): ReactNode {
  const { openTask } = useDesk();
  const isReady = game.status === 'ready';
  const isUrgent = isReady && isDue;
  return (
    <button
      type="button"
      disabled={!isReady && !game.entered}
      className={`flex min-w-0 flex-col gap-2 rounded-3xl border-[0.25rem] bg-dusk p-4 text-left enabled:active:bg-ridge disabled:border-dusk disabled:bg-night ${isUrgent ? 'border-accent' : 'border-ridge'}`}
      onClick={() => openTask({ kind: 'score', game: game.id })}
    >
      <span className="flex items-center gap-3 text-small text-ice">
        <DivisionMark division={game.division} /> Sheet {game.sheet} · {gameTitle(game)}
      </span>
      {[game.home, game.away].map(({ name, goals, won }, index) => (
        <span key={index} className="flex justify-between gap-4 font-bold">
          {name} <span className={`shrink-0 ${won ? 'text-go' : ''}`}>{goals}</span>
        </span>
      ))}
      <span
        className={`mt-auto flex items-center gap-3 rounded-xl py-1 text-small font-bold *:size-7 ${isUrgent ? 'justify-center bg-accent text-night' : 'text-frost'}`}
      >
        {isReady && <Pencil />}
        {game.entered && <Check className="text-go" />}
        {stateOf(game)}
      </span>
    </button>
  );
}

function stateOf({ status, entered, shootout, home, away }: Game): string {
  switch (status) {
    case 'ready':
      return 'Enter score';
    case 'waiting':
      return 'Teams not known yet';
    case 'called-off':
      return 'Called off';
    case 'bye':
      return 'Bye';
    case 'played':
      return shootout ? `Shootout won by ${home.won ? home.name : away.name}` : 'Saved';
    case 'forfeit':
      if (!entered) return 'Forfeit: a team has withdrawn';
      return home.forfeited && away.forfeited ? 'Double forfeit' : 'Forfeit';
  }
}
