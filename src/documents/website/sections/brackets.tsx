import { Fragment, type ReactNode } from 'react';
import { timeAndSheet } from '../../../shared/wording/game-notes';
import { bracketWords } from '../../../shared/wording/results';
import type { PageProps } from '../../public-site-data';
import { Band, Heading } from '../../parts';
import { Sides } from './sides';

export function Brackets({ data }: PageProps): ReactNode {
  return (
    <Band id="brackets">
      {data.day?.divisions.flatMap((own) =>
        own.cups.map((cup, at) => (
          <Fragment key={`${own.division} ${at}`}>
            <Heading {...bracketWords(own, cup)} />
            <div className={`bracket ${own.division}`}>
              {cup.bracket.map(({ stage, games }, column) => {
                const isForked = cup.bracket[column - 1]?.games.length === 2 * games.length;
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
                            <b className="tinted">{game.label}</b> · {timeAndSheet(data, game)}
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
        )),
      )}
    </Band>
  );
}
