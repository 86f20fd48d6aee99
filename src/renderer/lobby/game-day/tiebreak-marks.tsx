import type { ReactNode } from 'react';
import { tiebreakMarks, tiebreaksOf } from '../../../shared/wording/tiebreaks';
import type { DivisionDay } from '../../../tournament/division-day';
import type { Standing } from '../../../tournament/standings';

/** The letter of the rule that broke a tie, or nothing. */
export function Mark({ letter }: { letter: string }): ReactNode {
  return letter && <b className="font-sans text-small leading-none text-accent">{letter}</b>;
}

interface Props {
  tables: { division: DivisionDay; rows: Standing[] }[];
}

/** Explains the letters in these tables, and no others. */
export function TiebreakKey({ tables }: Props): ReactNode {
  const letters = tables.flatMap(({ division, rows }) =>
    rows.flatMap((row) => Object.values(tiebreakMarks(row, division))),
  );
  return tiebreaksOf(letters).map(({ letter, rule }, at) => (
    <span key={letter}>
      {at === 0 && 'Ties broken by: '}
      <Mark letter={letter} /> {rule}{' '}
    </span>
  ));
}
