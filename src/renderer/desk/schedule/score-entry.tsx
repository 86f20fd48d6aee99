import { useState, type ReactNode } from 'react';
import { formatTime } from '../../../tournament/calendar';
import { describeGame, type Game } from '../../../tournament/game';
import { Button } from '../../ui/button';
import { gameTitle } from '../../ui/words';
import { useDesk } from '../context';
import { grave } from '../dialog';
import { Task, Warning } from '../layout';
import { Forfeit } from './forfeit';
import { GoalPad } from './goal-pad';
import { useTimeOnTheDay } from './time-on-the-day';

const sides = ['home', 'away'] as const;

/** Each team has its own pad, so any score takes at most four digits and Save. */
export function ScoreEntry({ game }: { game: Game }): ReactNode {
  const { run, closeTask } = useDesk();
  const time = useTimeOnTheDay();
  const wasPlayed = game.status === 'played';
  const [home, setHome] = useState(wasPlayed ? game.home.goals : null);
  const [away, setAway] = useState(wasPlayed ? game.away.goals : null);
  const [isForfeit, setForfeit] = useState(false);
  if (isForfeit) return <Forfeit game={game} onBack={() => setForfeit(false)} />;

  const score = home === null || away === null ? null : { home, away };
  const needsShootout = score !== null && home === away && game.stage !== 'preliminary';

  function save(shootoutWinner?: 'home' | 'away'): void {
    if (score)
      run({ type: 'score', game: game.id, ...score, shootoutWinner }, { onDone: closeTask });
  }

  function clear(): void {
    const ask = grave('Clear this result?', 'Clear it', [describeGame(game)]);
    run({ type: 'clear-result', game: game.id }, { ask, onDone: closeTask });
  }

  const footer = (
    <>
      <Button onClick={() => setForfeit(true)}>Forfeit</Button>
      {game.entered && <Button onClick={clear}>Clear result</Button>}
      {needsShootout ? (
        sides.map((side) => (
          <Button key={side} tone="primary" className="flex-1 py-2" onClick={() => save(side)}>
            <span className="min-w-0">{game[side].name} won the shootout</span>
          </Button>
        ))
      ) : (
        <Button
          tone="primary"
          className="flex-1 text-fact"
          disabled={!score}
          onClick={() => save()}
        >
          {score ? `Save ${home}–${away}` : 'Tap each team’s goals'}
        </Button>
      )}
    </>
  );

  return (
    <Task heading={`Round ${game.round}, sheet ${game.sheet}: ${gameTitle(game)}`} footer={footer}>
      {game.entered && (
        <p className="text-ice">Saved as {describeGame(game)}. Tap new goals to correct it.</p>
      )}
      {!game.entered && time !== null && time < game.start && (
        <Warning>This game is not due to start until {formatTime(game.start)}.</Warning>
      )}
      <div className="grid flex-1 gap-6 landscape:grid-cols-2">
        <GoalPad team={game.home.name} goals={home} onChange={setHome} />
        <GoalPad team={game.away.name} goals={away} onChange={setAway} />
      </div>
    </Task>
  );
}
