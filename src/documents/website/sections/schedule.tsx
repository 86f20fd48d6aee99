import { Snowflake } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { gameTitle } from '../../../shared/wording/games';
import { pauseAfter, pauseText, SCHEDULE, scheduleParts } from '../../../shared/wording/schedule';
import { formatTimeRange } from '../../../tournament/calendar';
import { sheetName } from '../../../tournament/format';
import type { ListedGame, Pause, Round } from '../../../tournament/timetable';
import type { PublicSiteData, PageProps } from '../../public-site-data';
import { AsOf, Band, Heading, Mark } from '../../parts';
import { Moved, Sides } from './sides';

export function Schedule({ data }: PageProps): ReactNode {
  const { slots, day } = data;
  return (
    <Band id="schedule">
      {scheduleParts(slots, data.date).map(({ stage, header, rounds }) => (
        <Fragment key={stage}>
          <Heading eyebrow={SCHEDULE} heading={header} />
          {day && <AsOf data={data} />}
          <ol className="rounds">
            {rounds.map((round) => {
              const after = pauseAfter(slots, round);
              return (
                <Fragment key={round.number}>
                  <RoundRow round={round} data={data} />
                  {after && <PauseRow {...after} />}
                </Fragment>
              );
            })}
          </ol>
        </Fragment>
      ))}
    </Band>
  );
}

function RoundRow({ round, data }: { round: Round; data: PublicSiteData }): ReactNode {
  return (
    <li data-round={round.number} className="card round">
      <h3>
        <span className="eyebrow quiet">Round {round.number}</span>{' '}
        <span className="display tinted">{formatTimeRange(round.start, round.end)}</span>
      </h3>
      <ul>
        {round.games.map((game) => (
          <GameRow key={game.id} listed={game} data={data} />
        ))}
      </ul>
    </li>
  );
}

function GameRow({ listed, data }: { listed: ListedGame; data: PublicSiteData }): ReactNode {
  const drawn = data.day?.games.find(({ id }) => id === listed.id);
  return (
    <li data-game={listed.id} className="game">
      <Mark division={listed.division} />
      <div>
        <p className="quiet">
          {sheetName(data.content, listed.sheet)} · {gameTitle(listed)}
        </p>
        {drawn ? (
          <>
            <Sides game={drawn} />
            <Moved game={drawn} data={data} />
          </>
        ) : (
          <p className="display">
            {listed.home.name} <span className="aside">vs</span> {listed.away.name}
          </p>
        )}
      </div>
    </li>
  );
}

function PauseRow(pause: Pause): ReactNode {
  return (
    <li className={`quiet with-icon pause ${pause.kind}`}>
      {pause.kind === 'resurfacing' && <Snowflake />}
      {pauseText(pause)} · {formatTimeRange(pause.start, pause.end)}
    </li>
  );
}
