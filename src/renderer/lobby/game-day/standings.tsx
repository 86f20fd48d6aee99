import type { ReactNode } from 'react';
import {
  firstOut,
  PLAYOFF_CUT,
  poolTitle,
  standingFigures,
  standingNote,
  standingsWords,
} from '../../../shared/wording/standings';
import type { DivisionDay } from '../../../tournament/division-day';
import type { GameDay } from '../../../tournament/game-day';
import type { Standing } from '../../../tournament/standings';
import { Heading, Screenful } from '../loop/screenful';
import { chunk } from '../../ui/chunk';
import { divisionColor, DivisionMark } from '../../ui/division';
import { OneLine } from '../../ui/one-line';

interface TableProps {
  division: DivisionDay;
  pool: DivisionDay['pools'][number];
  /** Those of the pool's rows that this table shows. */
  rows: Standing[];
}

/** `year` is given once the day is over. */
export function Standings({ day, year }: { day: GameDay; year?: number }): ReactNode {
  const tables = day.divisions.flatMap((division) =>
    division.pools.flatMap((pool) => chunk(pool.rows, 6).map((rows) => ({ division, pool, rows }))),
  );

  return chunk(tables, 2).map((part, index) => {
    const { eyebrow, heading } = standingsWords(
      part.map(({ division }) => division),
      year,
    );
    return (
      <Screenful key={index}>
        <Heading eyebrow={eyebrow}>{heading}</Heading>
        <div className="grid flex-1 auto-cols-fr gap-8 landscape:grid-flow-col">
          {part.map((table, at) => (
            <Table key={at} {...table} />
          ))}
        </div>
      </Screenful>
    );
  });
}

function Table({ division: own, pool, rows }: TableProps): ReactNode {
  const { division, complete } = own;
  const underCut = firstOut(own, pool.rows);
  const hasSeeds = own.seeds.some(Boolean);
  return (
    <div className="rounded-4xl bg-dusk px-7 py-4">
      <table className="size-full text-center [&_td]:px-3 [&_th]:px-2 [&_td]:whitespace-nowrap">
        <thead>
          <tr className="h-20 text-small whitespace-nowrap text-frost">
            <th colSpan={2}>
              <span
                className={`display flex items-center gap-4 text-lead ${divisionColor[division]}`}
              >
                <DivisionMark division={division} />
                {poolTitle(own, pool.name)}
              </span>
            </th>
            <th>W-L-T</th>
            <th aria-label="Goal difference">+/−</th>
            <th>Pts</th>
            {hasSeeds && <th>Seed</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <Row
              key={row.team}
              row={row}
              note={standingNote(row, complete)}
              isFirstOut={row === underCut}
              hasSeeds={hasSeeds}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface RowProps {
  row: Standing;
  note: string;
  isFirstOut: boolean;
  hasSeeds: boolean;
}

function Row({ row, note, isFirstOut, hasSeeds }: RowProps): ReactNode {
  const { name, points, seed } = row;
  const { place, record, difference } = standingFigures(row);
  return (
    <>
      {isFirstOut && (
        <tr className="h-0">
          <td colSpan={6}>
            <span className="eyebrow flex items-center gap-4 text-stop before:flex-1 before:border-t-[0.25rem] before:border-dashed after:flex-1 after:border-t-[0.25rem] after:border-dashed">
              {PLAYOFF_CUT}
            </span>
          </td>
        </tr>
      )}
      <tr data-team={row.team} className={isFirstOut ? '' : 'border-t-[0.125rem] border-ridge'}>
        <td className="display text-fact text-frost">{place}</td>
        <th scope="row" className="w-full px-2 py-1 text-left font-medium">
          <OneLine text={name} className="text-name" />
          <span className="block text-small text-frost">{note}</span>
        </th>
        <td>{record}</td>
        <td>{difference}</td>
        <td className="display text-lead">{points}</td>
        {hasSeeds && (
          <td>
            {seed !== null && (
              <span className="display mx-auto flex size-[1.4em] items-center justify-center rounded-full bg-go text-fact text-night">
                {seed}
              </span>
            )}
          </td>
        )}
      </tr>
    </>
  );
}
