import type { ReactNode } from 'react';
import type { DeskSnapshot } from '../../../shared/desk';
import { pastChampionsWords } from '../../../shared/wording/champions';
import { joinWords } from '../../../tournament/names';
import { chunk } from '../../ui/chunk';
import { DivisionMark, useDivisionColor } from '../../ui/division';
import { Heading, Screenful } from '../loop/screenful';
import { OneSize } from './one-size';

type PastYear = DeskSnapshot['pastChampions'][number];

/** A row holds two champions. */
const ROWS_PER_SCREENFUL = 5;

/** The names' size, by the number of rows on the screenful. */
const NAME_SIZES = ['text-poster', 'text-poster', 'text-heading'];

const countRows = (years: PastYear[]): number =>
  years.reduce((sum, { champions }) => sum + Math.ceil(champions.length / 2), 0);

/** The latest years are in the loop, and earlier ones wait to be asked for. */
export function PastChampions({ years }: { years: PastYear[] }): ReactNode {
  const { eyebrow, heading } = pastChampionsWords;
  const parts = years.flatMap((year) =>
    chunk(year.champions, 2 * ROWS_PER_SCREENFUL).map((champions) => ({ ...year, champions })),
  );
  const tallest = Math.max(...parts.map((part) => countRows([part])));
  return chunk(parts, Math.floor(ROWS_PER_SCREENFUL / tallest)).map((shown, index) => (
    <Screenful key={index} isOnRequest={shown[0]?.year !== years[0]?.year}>
      <Heading eyebrow={eyebrow}>{heading}</Heading>
      <ol className="flex flex-1 flex-col justify-center gap-3">
        {shown.map((year, at) => (
          <YearOfChampions
            key={at}
            {...year}
            size={NAME_SIZES[countRows(shown) - 1] ?? 'text-lead'}
          />
        ))}
      </ol>
    </Screenful>
  ));
}

function YearOfChampions(props: PastYear & { size: string }): ReactNode {
  const { year, champions, divisions, size } = props;
  const colorOf = useDivisionColor();
  const names = champions.map(({ name }) => name);
  return (
    <li className="flex max-h-80 min-h-fit flex-auto items-center gap-x-14 rounded-4xl bg-dusk px-10 py-4">
      <h3 className="display w-[2em] shrink-0 text-heading text-accent">{year} </h3>
      <div
        className={`grid flex-1 gap-x-10 gap-y-5 ${names.length > 1 ? 'landscape:grid-cols-2' : ''}`}
      >
        {champions.map(({ division, divisionName, cupName, name }, at) => (
          <div key={at} className="flex items-center gap-5">
            <DivisionMark division={division} divisions={divisions} className="size-20" />
            <div className="min-w-0 flex-1">
              <p style={colorOf(division, divisions)} className="eyebrow">
                {joinWords(divisionName, cupName)}{' '}
              </p>
              <OneSize names={names} className={size}>
                {name}
              </OneSize>
            </div>
          </div>
        ))}
      </div>
    </li>
  );
}
