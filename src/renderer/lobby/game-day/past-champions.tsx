import type { ReactNode } from 'react';
import type { DeskSnapshot } from '../../../shared/desk';
import { pastChampionsWords } from '../../../shared/wording/champions';
import { divisionNames } from '../../../tournament/pairings';
import { Heading, Screenful } from '../loop/screenful';
import { chunk } from '../../ui/chunk';
import { divisionColor, DivisionMark } from '../../ui/division';
import { OneLine } from '../../ui/one-line';

const YEARS_PER_SCREENFUL = 5;

/** By the number of years on the screenful. */
const nameSizes = ['text-poster', 'text-poster', 'text-heading'];

/** The latest years are in the loop, and earlier ones wait to be asked for. */
export function PastChampions({ years }: { years: DeskSnapshot['pastChampions'] }): ReactNode {
  const { eyebrow, heading } = pastChampionsWords;
  return chunk(years, YEARS_PER_SCREENFUL).map((part, index) => (
    <Screenful key={index} isOnRequest={index > 0}>
      <Heading eyebrow={eyebrow}>{heading}</Heading>
      <ol className="flex flex-1 flex-col justify-center gap-3">
        {part.map(({ year, champions }) => (
          <li
            key={year}
            className="flex max-h-80 min-h-fit flex-auto items-center gap-x-14 rounded-4xl bg-dusk px-10 py-2"
          >
            <h3 className="display w-[2em] shrink-0 text-heading text-accent">{year} </h3>
            <div className="grid flex-1 gap-x-10 gap-y-5 landscape:grid-cols-2">
              {champions.map(({ division, name }) => (
                <p key={division} className="flex items-center gap-5">
                  <DivisionMark division={division} className="size-20" />
                  <span className="min-w-0 flex-1">
                    <span className={`eyebrow ${divisionColor[division]}`}>
                      {divisionNames[division]}{' '}
                    </span>
                    <OneLine text={name} className={nameSizes[part.length - 1] ?? 'text-lead'} />
                  </span>
                </p>
              ))}
            </div>
          </li>
        ))}
      </ol>
    </Screenful>
  ));
}
