import type { ReactNode } from 'react';
import type { DivisionDay } from '../../../tournament/division-day';
import { DivisionMark, divisionTint } from '../../division';
import type { PublicSiteData } from '../../public-site-data';
import { Fold } from '../layout';

/** With more divisions than this, all start folded, so that a phone need not scroll past the others. */
const MOST_OPEN = 2;

interface Props {
  data: PublicSiteData;
  /** Which divisions to show, if not all. */
  only?: (division: DivisionDay) => boolean;
  isFolded?: (division: DivisionDay) => boolean;
  children: (division: DivisionDay) => ReactNode;
}

/** Renders its children once for each scheduled division, in that division's color. */
export function ByDivision({
  data,
  only = () => true,
  isFolded,
  children: render,
}: Props): ReactNode {
  const { day, divisions } = data;
  return day?.divisions.filter(only).map((own, _, { length }) => {
    const isOpen = length <= MOST_OPEN && !isFolded?.(own);
    const title = (
      <>
        <DivisionMark divisions={divisions} division={own.division} /> {own.name || 'All teams'}
      </>
    );
    return (
      <div key={own.division} className="stack" style={divisionTint(divisions, own.division)}>
        {isOpen && !own.name ? (
          render(own)
        ) : (
          <Fold title={title} isOpen={isOpen}>
            {render(own)}
          </Fold>
        )}
      </div>
    );
  });
}
