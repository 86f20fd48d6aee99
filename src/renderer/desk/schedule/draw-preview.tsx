import { Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatTime, formatTimeRange } from '../../../tournament/calendar';
import type { Drawn, DrawWishes } from '../../../tournament/draw';
import { teamName } from '../../../tournament/game';
import { gameDay } from '../../../tournament/game-day';
import { countOf } from '../../../tournament/names';
import { roundsOf } from '../../../tournament/timetable';
import { useContent } from '../../kiosk/connection';
import { Button } from '../../ui/button';
import { DivisionMark } from '../../ui/division';
import { poolTitle } from '../../../tournament/pairings';
import { useDesk } from '../context';
import { Panel, Task, Warning } from '../layout';

/** Each call shuffles afresh and shows the outcome, with nothing saved. */
export function usePreviewDraw(): () => void {
  const { run, openTask } = useDesk();
  return () => {
    const shuffle = Math.floor(Math.random() * 2 ** 31);
    run(
      { type: 'preview-draw', shuffle },
      {
        onDone: (drawn, answers) => openTask({ kind: 'draw-preview', shuffle, answers, ...drawn }),
      },
    );
  };
}

export function DrawPreview({ shuffle, answers, draw, notes }: Drawn & DrawWishes): ReactNode {
  const { staff, run, closeTask } = useDesk();
  const { rules } = useContent();
  const reshuffle = usePreviewDraw();
  const { slots, games, sheets } = gameDay(staff.teams, draw, rules);
  const hours = formatTimeRange(draw.format.start, Math.max(...games.map(({ end }) => end)));

  const footer = (
    <>
      <Button className="flex-1" onClick={reshuffle}>
        <Shuffle /> Shuffle again
      </Button>
      <Button
        tone="primary"
        className="flex-1"
        onClick={() => run({ type: 'publish-draw', shuffle, answers }, { onDone: closeTask })}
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
      <div className="grid grid-cols-[repeat(auto-fit,minmax(26rem,1fr))] gap-4">
        {draw.pools.map((pool) => (
          <Panel key={poolTitle(pool)} division={pool.division} heading={poolTitle(pool)}>
            <ul className="columns-[22rem] text-small *:break-inside-avoid *:border-t-[0.125rem] *:border-ridge *:py-1">
              {pool.teams.map((team) => (
                <li key={team}>{teamName(staff.teams, team)}</li>
              ))}
            </ul>
          </Panel>
        ))}
      </div>
      <Panel heading={`${countOf(games.length, 'game')}, ${hours}`}>
        <table className="w-full table-fixed text-left text-small">
          <thead className="text-frost">
            <tr>
              <th className="w-36">Start</th>
              {sheets.map(({ sheet }) => (
                <th key={sheet}>Sheet {sheet}</th>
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
