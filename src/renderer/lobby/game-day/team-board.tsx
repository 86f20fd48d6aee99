import { useEffect, useState, type ReactNode } from 'react';
import type { LiveContext } from '../../../shared/wording/game-notes';
import { boardRows, boardWords, type BoardRow } from '../../../shared/wording/team-board';
import { chunk } from '../../ui/chunk';
import { DivisionMark } from '../../ui/division';
import { Heading, Screenful } from '../loop/screenful';
import { useLoopState } from '../loop/use-loop';
import { OneSize } from './one-size';
import { RESTS, TEAMS_PER_BOARD, TEAMS_PER_CROWDED_BOARD } from './pacing';
import { TagLabel } from './tag-label';

const TONES: Record<BoardRow['tone'], string> = {
  game: 'text-accent',
  good: 'text-go',
  open: 'text-ice',
  urgent: 'text-stop',
  over: 'text-frost',
};

/** A board of few teams has room for larger letters. */
function layoutFor(teams: number): { columns: number; size: string; detailSize: string } {
  if (teams <= 6) return { columns: 1, size: 'text-lead', detailSize: 'text-body' };
  if (teams <= 12) return { columns: 2, size: 'text-name', detailSize: 'text-body' };
  return { columns: 2, size: 'text-fact', detailSize: 'text-small' };
}

/** A board that the loop had to shrink or page takes fewer teams, until the room on the screen changes. */
function useTeamsPerScreenful(): number {
  const [isCrowded, setCrowded] = useState(false);
  const overflows = useLoopState(({ stops }) =>
    stops.some(
      ({ section, screenful, page }) =>
        section === 'board' && (page > 0 || screenful.style.getPropertyValue('--fit') !== '1'),
    ),
  );
  if (overflows && !isCrowded) setCrowded(true);
  useEffect(() => {
    const tryAgain = (): void => setCrowded(false);
    addEventListener('resize', tryAgain);
    return () => removeEventListener('resize', tryAgain);
  }, []);
  return isCrowded ? TEAMS_PER_CROWDED_BOARD : TEAMS_PER_BOARD;
}

/** Like an airport's departures: every team from A to Z, with when, where and whom it plays. */
export function TeamBoard({ live }: { live: LiveContext }): ReactNode {
  const everyRow = boardRows(live);
  const { columns, size, detailSize } = layoutFor(everyRow.length);
  // More screenfuls share the same time, so that nobody waits longer for their row.
  const seconds = RESTS.board * Math.ceil(everyRow.length / TEAMS_PER_BOARD);
  return chunk(everyRow, useTeamsPerScreenful()).map((rows, index, { length }) => {
    const { eyebrow, heading } = boardWords(rows, length > 1);
    const perColumn = Math.ceil(rows.length / columns);
    return (
      <Screenful key={index} seconds={seconds / length} className="gap-4!">
        <Heading eyebrow={eyebrow}>{heading}</Heading>
        <div
          className={`grid flex-1 gap-x-6 gap-y-1.5 landscape:auto-cols-fr landscape:grid-flow-col portrait:grid-cols-[1fr_auto_auto] portrait:gap-x-0 ${size}`}
        >
          {chunk(rows, perColumn).map((column, at) => (
            <ol
              key={at}
              style={{ gridRow: `span ${perColumn}` }}
              className="grid grid-cols-[1fr_auto_auto] grid-rows-subgrid portrait:col-span-3 portrait:grid-cols-subgrid"
            >
              {column.map((row) => (
                <TeamRow key={row.team} row={row} detailSize={detailSize} />
              ))}
            </ol>
          ))}
        </div>
      </Screenful>
    );
  });
}

function TeamRow({ row, detailSize }: { row: BoardRow; detailSize: string }): ReactNode {
  const { team, name, division, lead, tone, sheet, detail, date, tag } = row;
  return (
    <li
      data-team={team}
      className={`col-span-3 grid grid-cols-subgrid content-center items-center rounded-xl px-4 ${tone === 'over' ? 'bg-dusk/50' : 'bg-dusk'}`}
    >
      <div className="flex items-center gap-3">
        <DivisionMark division={division} className="size-[1em]" />
        <OneSize names={[name]} className={`flex-1 ${tone === 'over' ? 'text-frost' : ''}`}>
          {name}{' '}
        </OneSize>
      </div>
      <span className={`display pl-5 text-right ${TONES[tone]} ${sheet ? '' : 'col-span-2'}`}>
        {lead}{' '}
      </span>
      {sheet && <span className="display max-w-[6em] pl-7 text-right text-ice">{sheet} </span>}
      <div className="col-span-3 flex items-center gap-3 text-ice contain-inline-size">
        {/* As wide as the mark above, so that the words start under the name. */}
        <DivisionMark division={division} className="invisible h-0 w-[1em]" />
        <p className={`flex-1 leading-[1.1] ${detailSize}`}>{detail} </p>
        {date && <b className={`leading-[1.1] text-accent ${detailSize}`}>{date} </b>}
        <TagLabel tag={tag} />
      </div>
    </li>
  );
}
