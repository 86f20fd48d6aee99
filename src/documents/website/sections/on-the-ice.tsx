import type { ReactNode } from 'react';
import { nowHeading, nowWords } from '../../../shared/wording/now';
import { nightResults } from '../../../shared/wording/results';
import { countOf } from '../../../tournament/names';
import { gamesThatAre, nextPuckDrop } from '../../../tournament/game-state';
import type { PageProps } from '../../public-site-data';
import { GameList } from '../game-list';
import { AsOf } from '../freshness';
import { Band, Fold, Heading } from '../layout';

/** The games on the ice, or else those of the next puck drop, and any that are held up. */
export function OnTheIce({ data }: PageProps): ReactNode {
  const { day, time, date } = data;
  if (!day) return null;
  const puckDrop = nextPuckDrop(day, time);
  const games = [
    ...gamesThatAre('on-ice', day, time),
    ...gamesThatAre('awaiting-teams', day, time),
    ...gamesThatAre('to-come', day, time).filter(({ start }) => start === puckDrop),
  ];
  const results = nightResults({ ...data, day });
  return (
    <Band id="now">
      <Heading eyebrow={nowWords.eyebrow} heading={nowHeading(day, time, date)} />
      <AsOf />
      {games.length > 0 && (
        <div className="card round current">
          <GameList games={games} data={data} showsTimes />
        </div>
      )}
      {results && (
        <Fold title={results.heading} note={countOf(results.games.length, 'game')}>
          <div className="card round">
            <GameList games={results.games} data={data} showsTimes />
          </div>
        </Fold>
      )}
    </Band>
  );
}
