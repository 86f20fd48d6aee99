import type { ReactNode } from 'react';
import { tiebreakMarks } from '../shared/wording/tiebreaks';
import type { DivisionDay } from '../tournament/division-day';
import type { Standing } from '../tournament/standings';

interface Props {
  of: 'place' | 'seed';
  row: Standing;
  division: DivisionDay;
}

/** The raised letter of the rule that broke a tie, if one did. `tiebreakKey` explains it. */
export function TiebreakMark({ of, row, division }: Props): ReactNode {
  const letter = tiebreakMarks(row, division)[of];
  return letter && <sup>{letter}</sup>;
}
