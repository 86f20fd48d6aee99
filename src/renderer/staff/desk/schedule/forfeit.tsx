import type { ReactNode } from 'react';
import type { ActionOf } from '../../../../tournament/actions/schema';
import { describeGame, type Game } from '../../../../tournament/game';
import type { GameDay } from '../../../../tournament/game-day';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { grave } from '../dialog';
import { Option, Task } from '../layout';

const BOTH_FORFEIT: Partial<Record<Game['stage'], string>> = {
  preliminary: 'Both teams lose.',
  'bronze game': 'Nobody wins the bronze.',
  final: 'Neither is champion. If the ice is gone, end play under Finish sooner instead.',
};

export function Forfeit(props: { game: Game; day: GameDay; onBack: () => void }): ReactNode {
  const { game, day, onBack } = props;
  const { run, openTask, closeTask } = useDesk();
  const { forfeitScore } = day.rules;
  const { home, away } = game;
  const bothLose =
    BOTH_FORFEIT[game.stage] ?? 'Both teams are out, and their next opponent has a bye.';
  const choices: { by: ActionOf<'forfeit'>['by']; name: string; effect: string }[] = [
    { by: 'home', name: `${home.name} forfeits`, effect: `${away.name} wins ${forfeitScore}–0.` },
    { by: 'away', name: `${away.name} forfeits`, effect: `${home.name} wins ${forfeitScore}–0.` },
    { by: 'both', name: 'Both teams forfeit', effect: bothLose },
  ];
  const replaced = game.entered ? [`This replaces ${describeGame(game)}.`] : [];

  return (
    <Task heading="Who did not play?" onBack={onBack}>
      {choices.map(({ by, name, effect }) => {
        const confirmation = grave(`${name}?`, 'Save forfeit', [effect, ...replaced]);
        return (
          <Option
            key={by}
            name={name}
            onClick={() =>
              run({ type: 'forfeit', game: game.id, by }, { confirmation, onDone: closeTask })
            }
          >
            {effect}
          </Option>
        );
      })}
      <p className="pt-2 text-ice">
        Those are for this game only. Is a team out for the rest of the tournament?
      </p>
      <div className="grid gap-6 landscape:grid-cols-2">
        {[home, away].map(
          ({ team, name }) =>
            team && (
              <Button key={team} onClick={() => openTask({ kind: 'not-playing', team })}>
                <span className="min-w-0">{name}: not playing</span>
              </Button>
            ),
        )}
      </div>
    </Task>
  );
}
