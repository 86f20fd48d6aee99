import type { ReactNode } from 'react';
import type { GameDay } from '../../../tournament/game-day';
import { Button } from '../../ui/button';
import { useDesk } from '../context';
import { Panel } from '../layout';
import { Delay } from './delay';

export function Ice({ day }: { day: GameDay }): ReactNode {
  if (day.finished)
    return <p className="text-ice">Every game has a result, so there is nothing to move.</p>;
  return (
    <div className="grid items-start gap-6 landscape:grid-cols-[3fr_2fr]">
      <Delay day={day} />
      <Panel heading="Sheets">
        {day.sheets.map((sheet) => (
          <Sheet key={sheet.sheet} {...sheet} />
        ))}
        <p className="text-small text-ice">
          Unplayed games are spread over the sheets that are open. Played games stay as they are.
        </p>
      </Panel>
    </div>
  );
}

function Sheet({ sheet, closed }: GameDay['sheets'][number]): ReactNode {
  const { run } = useDesk();
  const name = `${closed ? 'Reopen' : 'Close'} sheet ${sheet}`;
  return (
    <div className="grid grid-cols-2 items-center gap-6">
      <p>
        Sheet {sheet} is{' '}
        <b className={closed ? 'text-stop' : 'text-go'}>{closed ? 'closed' : 'open'}</b>
      </p>
      <Button onClick={() => run({ type: closed ? 'reopen-sheet' : 'close-sheet', sheet })}>
        {name}
      </Button>
    </div>
  );
}
