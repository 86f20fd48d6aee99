import type { ReactNode } from 'react';
import type { Town } from '../../../shared/content';
import { populationText, townsWords } from '../../../shared/wording/towns';
import { useContent } from '../../input/connection';
import { MOST_WORDS, countWords } from '../loop/rest-time';
import { Heading, Screenful } from '../loop/screenful';
import { chunk } from '../../ui/chunk';
import { RoadMap } from './road-map';

export function Towns(): ReactNode {
  const { eyebrow, heading, continued, towns } = townsWords(useContent().towns);
  const areThreeReadable = chunk(towns, 3).every(
    (part) => countWords([eyebrow, heading, ...part.flatMap(textsOf)].join(' ')) <= MOST_WORDS,
  );

  return chunk(towns, areThreeReadable ? 3 : 2).map((part, index) => (
    <Screenful key={index} className="gap-0!">
      <Heading eyebrow={eyebrow}>{index === 0 ? heading : continued}</Heading>
      <RoadMap all={towns} shown={part} />
      <ul
        className={`grid flex-1 auto-cols-fr gap-8 landscape:grid-flow-col portrait:mt-8 ${part.length === 2 ? 'text-fact' : ''}`}
      >
        {part.map((town, at) => (
          <TownCard key={at} {...town} />
        ))}
      </ul>
    </Screenful>
  ));
}

function textsOf(town: Town): string[] {
  const { name, distance, location, description, highlights } = town;
  return [name, distance, location, description, ...highlights, populationText(town)];
}

function TownCard(town: Town): ReactNode {
  return (
    <li
      data-town
      className="flex flex-col gap-3 rounded-3xl border-accent bg-dusk px-8 py-6 only:items-center only:justify-center only:text-center only:[zoom:1.3] landscape:border-t-[0.375rem] portrait:justify-center portrait:border-l-[0.5rem]"
    >
      <div className="flex flex-wrap justify-between gap-x-6 gap-y-1 landscape:flex-col-reverse portrait:items-baseline">
        <h3 className="display text-heading">{town.name}</h3>{' '}
        <p className="display text-lead text-accent">{town.distance}</p>
      </div>
      <p className="text-small text-frost">{town.location}</p>
      <p>{town.description}</p>
      <ul className="text-left font-bold text-ice">
        {town.highlights.map((highlight, index) => (
          <li key={index} className="ml-[1em] list-disc marker:text-accent">
            {highlight}
          </li>
        ))}
      </ul>
      {town.population && (
        <p className="text-small text-frost landscape:mt-auto">{populationText(town)}</p>
      )}
    </li>
  );
}
