import type { ReactNode } from 'react';
import type { ActionOf } from '../../../tournament/actions/schema';
import { describeGame, type Game } from '../../../tournament/game';
import { useContent } from '../../kiosk/connection';
import { Button } from '../../ui/button';
import { useDesk } from '../context';
import { grave } from '../dialog';
import { Task } from '../layout';

export function Forfeit({ game, onBack }: { game: Game; onBack: () => void }): ReactNode {
  const { day, run, closeTask } = useDesk();
  const { rules } = useContent();
  const { forfeitScore } = day?.rules ?? rules;
  const { home, away } = game;
  const bothLose =
    game.stage === 'preliminary'
      ? 'Both teams lose, and neither gets a point.'
      : game.stage === 'final'
        ? 'The division has no champion.'
        : 'Both teams are out, and their next opponent has a bye.';
  const choices: { by: ActionOf<'forfeit'>['by']; name: string; effect: string }[] = [
    { by: 'home', name: `${home.name} forfeits`, effect: `${away.name} wins ${forfeitScore}–0.` },
    { by: 'away', name: `${away.name} forfeits`, effect: `${home.name} wins ${forfeitScore}–0.` },
    { by: 'both', name: 'Both teams forfeit', effect: bothLose },
  ];
  const replaced = game.entered ? [`This replaces ${describeGame(game)}.`] : [];

  return (
    <Task heading="Who did not play?" onBack={onBack}>
      {choices.map(({ by, name, effect }) => {
        const ask = grave(`${name}?`, 'Save forfeit', [effect, ...replaced]);
        return (
          <Button
            key={by}
            className="flex-col py-8"
            onClick={() => run({ type: 'forfeit', game: game.id, by }, { ask, onDone: closeTask })}
          >
            <span className="max-w-full text-fact">{name}</span>
            <span className="max-w-full font-medium text-ice">{effect}</span>
          </Button>
        );
      })}
      <p className="text-ice">
        If a team has left for the day, withdraw it instead: tap it under Draw.
      </p>
    </Task>
  );
}
