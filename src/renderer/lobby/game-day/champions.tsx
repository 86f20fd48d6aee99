import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { CHAMPIONS, championsHeading, type WonTitle } from '../../../shared/wording/champions';
import { chunk } from '../../ui/chunk';
import { DivisionMark, useDivisionColor } from '../../ui/division';
import { SceneScreenful, Screenful } from '../loop/screenful';
import { OneSize } from './one-size';
import { RESTS } from './pacing';

const MOST_OVER_THE_POND = 3;
const MOST_CARDS = 8;

export function Champions({ titles, year }: { titles: WonTitle[]; year: number }): ReactNode {
  const heading = (
    <h2 className="display flex items-center gap-6 text-heading text-accent">
      <Trophy className="size-[1em] shrink-0" /> {championsHeading(year)}
    </h2>
  );
  if (titles.length <= MOST_OVER_THE_POND) {
    return (
      <SceneScreenful>
        {heading}
        {titles.map((title) => (
          <div key={title.team} className="mt-4">
            {title.heading !== CHAMPIONS && <TitleHeading {...title} size="text-lead" />}
            <p data-team={title.team} className="display mt-2 text-[max(1.75rem,9rem*var(--fit))]">
              {title.name}
            </p>
            <p className="mt-3 text-fact text-ice">{title.story}</p>
            {title.footnote && <p className="mt-1 text-frost">{title.footnote}</p>}
          </div>
        ))}
      </SceneScreenful>
    );
  }
  return chunk(titles, MOST_CARDS).map((part, index) => (
    <Screenful key={index} seconds={RESTS.results} className="gap-5!">
      {heading}
      <ul className="grid flex-1 auto-rows-fr gap-4 landscape:grid-cols-2">
        {part.map((title) => (
          <li
            key={title.team}
            className="flex min-w-0 flex-col justify-center rounded-3xl bg-dusk px-8 py-2"
          >
            <TitleHeading {...title} size="text-fact" />
            <OneSize
              names={part.map(({ name }) => name)}
              className={part.length > 4 ? 'text-heading' : 'text-poster'}
            >
              <p data-team={title.team}>{title.name}</p>
            </OneSize>
            <p className={`flex gap-x-8 text-ice ${part.length > 4 ? 'flex-wrap' : 'flex-col'}`}>
              <span>{title.story} </span>
              <span className="text-frost">{title.footnote}</span>
            </p>
          </li>
        ))}
      </ul>
    </Screenful>
  ));
}

function TitleHeading({ division, heading, size }: WonTitle & { size: string }): ReactNode {
  return (
    <h3 style={useDivisionColor()(division)} className={`display flex items-center gap-4 ${size}`}>
      <DivisionMark division={division} /> {heading}
    </h3>
  );
}
