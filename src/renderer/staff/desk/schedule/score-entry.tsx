import { useState, type ReactNode } from 'react';
import { gameTitle } from '../../../../shared/wording/games';
import { formatDate, formatTime } from '../../../../tournament/calendar';
import { dateAt, dayIndexOf } from '../../../../tournament/days';
import { sheetName } from '../../../../tournament/format';
import { describeGame, isSettled, type Game } from '../../../../tournament/game';
import type { GameDay } from '../../../../tournament/game-day';
import { stateAt } from '../../../../tournament/game-state';
import { timeName } from '../../../../tournament/ice-days';
import { isPlayoff } from '../../../../tournament/pairings';
import { Button } from '../../../ui/button';
import { useDesk, useViewpoint } from '../context';
import { grave } from '../dialog';
import { Task, Warning } from '../layout';
import { Forfeit } from './forfeit';
import { GoalPad } from './goal-pad';
import { MoveGame } from './move-game';

const sides = ['home', 'away'] as const;

/** Each team has its own pad, so any score takes at most four digits and Save. */
export function ScoreEntry({ game, day }: { game: Game; day: GameDay }): ReactNode {
  const { run, closeTask } = useDesk();
  const viewpoint = useViewpoint();
  const { content, tournament, time } = viewpoint;
  const wasPlayed = game.status === 'played';
  const [home, setHome] = useState(wasPlayed ? game.home.goals : null);
  const [away, setAway] = useState(wasPlayed ? game.away.goals : null);
  const [step, setStep] = useState<'forfeit' | 'move' | null>(null);
  if (step === 'forfeit') return <Forfeit game={game} day={day} onBack={() => setStep(null)} />;
  if (step === 'move') return <MoveGame game={game} day={day} onBack={() => setStep(null)} />;

  const score = home === null || away === null ? null : { home, away };
  const needsShootout = score !== null && home === away && isPlayoff(game);

  function save(shootoutWinner?: 'home' | 'away'): void {
    if (score)
      run({ type: 'score', game: game.id, ...score, shootoutWinner }, { onDone: closeTask });
  }

  function clear(): void {
    const confirmation = grave('Clear this result?', 'Clear it', [describeGame(game)]);
    run({ type: 'clear-result', game: game.id }, { confirmation, onDone: closeTask });
  }

  const footer = (
    <>
      {game.needsScore && <Button onClick={() => setStep('forfeit')}>Forfeit</Button>}
      {game.entered && <Button onClick={clear}>Clear result</Button>}
      {!isSettled(game) && <Button onClick={() => setStep('move')}>Move game</Button>}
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
    <Task
      heading={
        game.takesIce
          ? `${timeName(viewpoint, day.ice, game.start)}, ${sheetName(content, game.sheet)}: ${gameTitle(game)}`
          : gameTitle(game)
      }
      footer={footer}
    >
      {game.entered && (
        <p className="text-ice">Saved as {describeGame(game)}. Tap new goals to correct it.</p>
      )}
      {!game.needsScore && (
        <p className="text-ice">This game counts in no table, so its score is optional.</p>
      )}
      {stateAt(game, time) === 'to-come' && (
        <Warning>
          This game is not due to start until {formatTime(game.start)}
          {dayIndexOf(time) !== dayIndexOf(game.start) &&
            ` on ${formatDate(dateAt(tournament, game.start))}`}
          .
        </Warning>
      )}
      <div className="grid flex-1 gap-6 landscape:grid-cols-2">
        <GoalPad team={game.home.name} goals={home} onChange={setHome} />
        <GoalPad team={game.away.name} goals={away} onChange={setAway} />
      </div>
    </Task>
  );
}
