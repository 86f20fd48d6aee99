import type { ReactNode } from 'react';
import type { DivisionDay } from '../../../tournament/division-day';
import { DivisionMark, divisionTint } from '../../division';
import type { PublicSiteData } from '../../public-site-data';
import { Fold } from '../layout';

/** With more divisions, each is folded, so that a phone need not scroll past the others. */
const MOST_OPEN = 2;

interface Props {
  data: PublicSiteData;
  children: (division: DivisionDay) => ReactNode;
}

/** Something of each drawn division, in its color. */
export function ByDivision({ data: { day, divisions }, children: render }: Props): ReactNode {
  return day?.divisions.map((own, _, { length }) => {
    const title = (
      <>
        <DivisionMark divisions={divisions} division={own.division} /> {own.name}
      </>
    );
    return (
      <div key={own.division} className="stack" style={divisionTint(divisions, own.division)}>
        {own.name ? (
          <Fold title={title} isOpen={length <= MOST_OPEN}>
            {render(own)}
          </Fold>
        ) : (
          render(own)
        )}
      </div>
    );
  });
}
