import type { ReactNode } from 'react';
import type { DivisionDay, GameDay } from '../../tournament/game-day';
import { divisionNames } from '../../tournament/pairings';
import { tieBreakNames } from '../../tournament/ranking';
import type { Standing } from '../../tournament/standings';
import { Heading, Screenful } from '../loop/screenful';
import { chunk } from '../ui/chunk';
import { divisionColor, DivisionMark } from '../ui/division';
import { OneLine } from '../ui/one-line';

interface TableProps {
  division: DivisionDay;
  pool: DivisionDay['pools'][number];
  /** Those of the pool's rows that this table shows. */
  rows: Standing[];
}

export function Standings({ day }: { day: GameDay }): ReactNode {
  if (!day.games.some(({ entered }) => entered)) return null;
  const tables = day.divisions.flatMap((division) =>
    division.pools.flatMap((pool) => chunk(pool.rows, 6).map((rows) => ({ division, pool, rows }))),
  );

  return chunk(tables, 2).map((part, index) => (
    <Screenful key={index}>
      <Heading eyebrow="Standings">
        {part.every(({ division }) => division.complete)
          ? 'Who made the playoffs'
          : 'The playoff race, as it stands'}
      </Heading>
      <div className="grid flex-1 auto-cols-fr gap-8 landscape:grid-flow-col">
        {part.map((table, at) => (
          <Table key={at} {...table} />
        ))}
      </div>
    </Screenful>
  ));
}

function Table({ division: { division, pools, complete }, pool, rows }: TableProps): ReactNode {
  const firstOut = pool.rows.find(({ missedCut }) => missedCut);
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
                {divisionNames[division]} {pools.length > 1 && `Pool ${pool.name}`}
              </span>
            </th>
            <th>W-L-T</th>
            <th aria-label="Goal difference">+/−</th>
            <th>Pts</th>
            <th>Seed</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <Row
              key={row.team}
              row={row}
              note={noteOn(row, complete)}
              isFirstOut={row === firstOut}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Row(props: { row: Standing; note: string; isFirstOut: boolean }): ReactNode {
  const { row, note, isFirstOut } = props;
  const { place, name, wins, losses, ties, goalDifference, points, seed } = row;
  return (
    <>
      {isFirstOut && (
        <tr className="h-0">
          <td colSpan={6}>
            <span className="eyebrow flex items-center gap-4 text-stop before:flex-1 before:border-t-[0.25rem] before:border-dashed after:flex-1 after:border-t-[0.25rem] after:border-dashed">
              Playoff cut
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
        <td>{`${wins}-${losses}-${ties}`}</td>
        <td>{goalDifference > 0 ? `+${goalDifference}` : goalDifference}</td>
        <td className="display text-lead">{points}</td>
        <td>
          {seed !== null && (
            <span className="display mx-auto flex size-[1.4em] items-center justify-center rounded-full bg-go text-fact text-night">
              {seed}
            </span>
          )}
        </td>
      </tr>
    </>
  );
}

/** Ties between pools are explained only once the seeds are final; until then most rows have one. */
function noteOn(row: Standing, complete: boolean): string {
  const { withdrawn, awaitsToss, tieBreak, seedTieBreak } = row;
  if (withdrawn) return 'Withdrawn';
  if (awaitsToss) return 'Level: a coin toss decides';
  const reasons = [
    tieBreak && `Tiebreak: ${tieBreakNames[tieBreak].toLowerCase()}`,
    complete && seedTieBreak && `Seeding: ${tieBreakNames[seedTieBreak].toLowerCase()}`,
  ];
  return reasons.filter(Boolean).join(' · ');
}
