import { Fragment, type ReactNode } from 'react';
import { timeAndSheet } from '../../../shared/wording/game-notes';
import { bracketWords } from '../../../shared/wording/results';
import type { PageProps } from '../../public-site-data';
import { Band, Heading } from '../../parts';
import { Sides } from './sides';

export function Brackets({ data: { content, day } }: PageProps): ReactNode {
  return (
    <Band id="brackets">
      {day?.divisions.map(({ division, bracket }) => (
        <Fragment key={division}>
          <Heading {...bracketWords(division)} />
          <div className={`bracket ${division}`}>
            {bracket.map(({ stage, games }, column) => {
              const isForked = bracket[column - 1]?.games.length === 2 * games.length;
              return (
                <ol
                  key={stage}
                  aria-label={`${stage}s`}
                  className={isForked ? 'forked' : undefined}
                >
                  {games.map((game) => (
                    <li key={game.id} className={stage}>
                      <div className="card">
                        <p className="quiet">
                          <b className="tinted">{game.label}</b> · {timeAndSheet(content, game)}
                        </p>
                        <Sides game={game} />
                      </div>
                    </li>
                  ))}
                </ol>
              );
            })}
          </div>
        </Fragment>
      ))}
    </Band>
  );
}
