import { Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatTime, formatTimeRange } from '../../../../tournament/calendar';
import type { Drawn, DrawWishes } from '../../../../tournament/draw';
import { sheetName } from '../../../../tournament/format';
import { gameDay } from '../../../../tournament/game-day';
import { countOf } from '../../../../tournament/names';
import { roundsOf } from '../../../../tournament/timetable';
import { useContent } from '../../../input/connection';
import { Button } from '../../../ui/button';
import { DivisionMark } from '../../../ui/division';
import { useDesk } from '../context';
import { Panel, Task, Warning } from '../layout';
import { DrawPools } from './draw-pools';

export const freshShuffle = (): number => Math.floor(Math.random() * 2 ** 31);

/** Shows the draw that those wishes give, with nothing saved. */
export function usePreviewDraw(): (wishes: DrawWishes) => void {
  const { run, openTask } = useDesk();
  return (wishes) =>
    run(
      { type: 'preview-draw', ...wishes },
      {
        onDone: (drawn, answers) =>
          openTask({ kind: 'draw-preview', ...wishes, answers, ...drawn }),
      },
    );
}

export function DrawPreview({
  shuffle,
  swaps = [],
  answers,
  draw,
  notes,
}: Drawn & DrawWishes): ReactNode {
  const { staff, run, closeTask } = useDesk();
  const content = useContent();
  const preview = usePreviewDraw();
  const { slots, games, sheets, end } = gameDay(
    { teams: staff.teams, draw, divisions: content.divisions },
    content.rules,
  );
  const hours = formatTimeRange(draw.format.start, end);

  const footer = (
    <>
      <Button className="flex-1" onClick={() => preview({ shuffle: freshShuffle(), answers })}>
        <Shuffle /> Shuffle again
      </Button>
      <Button
        tone="primary"
        className="flex-1"
        onClick={() =>
          run({ type: 'publish-draw', shuffle, swaps, answers }, { onDone: closeTask })
        }
      >
        Publish this draw
      </Button>
    </>
  );

  return (
    <Task heading="Preview of the draw" footer={footer}>
      {notes.map((note) => (
        <Warning key={note}>{note}</Warning>
      ))}
      <DrawPools
        key={shuffle}
        pools={draw.pools}
        games={games}
        onSwap={(pair) => preview({ shuffle, answers, swaps: [...swaps, pair] })}
      />
      <Panel heading={`${countOf(games.length, 'game')}, ${hours}`}>
        <table className="w-full table-fixed text-left text-small">
          <thead className="text-frost">
            <tr>
              <th className="w-36">Start</th>
              {sheets.map(({ sheet }) => (
                <th key={sheet}>{sheetName(content, sheet)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {roundsOf(slots).map((round) => (
              <tr
                key={round.number}
                className="border-t-[0.125rem] border-ridge align-top *:py-2 *:pr-4"
              >
                <th scope="row">{formatTime(round.start)}</th>
                {sheets.map(({ sheet }) => {
                  const game = round.games.find((one) => one.sheet === sheet);
                  return (
                    <td key={sheet}>
                      {game && (
                        <>
                          <DivisionMark division={game.division} className="inline size-7" />{' '}
                          {game.stage !== 'preliminary' && <b>{game.label}: </b>}
                          {game.home.name}
                          <br />
                          <span className="text-accent">vs</span> {game.away.name}
                        </>
                      )}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </Panel>
    </Task>
  );
}
