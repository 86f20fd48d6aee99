import type { ReactNode } from 'react';
import { populationText, townsWords } from '../../../shared/wording/towns';
import type { PageProps } from '../../public-site-data';
import { Band, Heading } from '../layout';
import { LinkedText, OwnText } from '../linked-text';

export function Towns({ data }: PageProps): ReactNode {
  const { towns, ...heading } = townsWords(data.content.towns);
  return (
    <Band id="towns">
      <Heading {...heading} />
      {/* A phone scrolls it sideways, which a keyboard can do only if it takes the focus. */}
      {/* oxlint-disable-next-line no-noninteractive-tabindex */}
      <ul className="towns" tabIndex={0}>
        {towns.map((town, index) => (
          <li key={index}>
            <svg aria-hidden viewBox="0 0 72 72" className="house">
              <path d="M12 68V34H3L36 4l33 30h-9v34H43V46H29v22z" strokeLinejoin="round" />
            </svg>
            <div className="card">
              <p className="display tinted">{town.distance}</p>
              <h3 className="display town">{town.name}</h3>
              <p className="quiet">{town.location}</p>
              <OwnText text={town.description} />
              <ul className="highlights">
                {town.highlights.map((highlight, at) => (
                  <li key={at}>
                    <LinkedText text={highlight} />
                  </li>
                ))}
              </ul>
              <p className="quiet population">{populationText(town)}</p>
            </div>
          </li>
        ))}
      </ul>
    </Band>
  );
}
