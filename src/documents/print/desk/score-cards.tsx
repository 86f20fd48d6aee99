import type { ReactNode } from 'react';
import type { Sponsor } from '../../../shared/content';
import { movedText, timeAndSheet } from '../../../shared/wording/game-notes';
import { hasRounds } from '../../../shared/wording/schedule';
import { yearOf } from '../../../tournament/calendar';
import { isSettled, titleOf, type Game } from '../../../tournament/game';
import { isPlayoff } from '../../../tournament/pairings';
import { Refused } from '../../../tournament/refused';
import { dotted } from '../../schedule-lists';
import type { PrintJob } from '../letterhead';
import { LogoOnWhite } from '../sponsor-row';
import { ExtraGameKey, starredName } from './game-box';

/** A card for each game that has yet to get its score. The sponsors take turns, since a card has room for one. */
export function ScoreCards({ job }: { job: PrintJob }): ReactNode {
  const { sponsors } = job.content;
  const scored = job.day.games.filter(({ takesScore }) => takesScore);
  if (scored.length === 0) throw new Refused('No scores are kept, so no game needs a card.');
  const unplayed = scored.filter((game) => !isSettled(game));
  if (unplayed.length === 0) throw new Refused('Every game has been played.');
  return (
    <div className="score-cards">
      {unplayed.map((game, at) => (
        <ScoreCard key={game.id} game={game} sponsor={sponsors[at % sponsors.length]} job={job} />
      ))}
    </div>
  );
}

function ScoreCard(props: { game: Game; sponsor?: Sponsor; job: PrintJob }): ReactNode {
  const { game, sponsor, job } = props;
  const { content, date, day, assets } = job;
  return (
    <section className="score-card">
      <header>
        <div>
          <h2>{timeAndSheet(job, game)}</h2>
          <p>{dotted(hasRounds(day.slots) && `Round ${game.round}`, titleOf(game))}</p>
          <small className="flag">{movedText(job, game)}</small>
        </div>
        <LogoOnWhite image={assets.images.logo} />
      </header>
      <table>
        <thead>
          <tr>
            <th>Team</th>
            <th className="tally">Tally</th>
            <th className="score">Score</th>
          </tr>
        </thead>
        <tbody>
          {[game.home, game.away].map((side, at) => (
            <tr key={at}>
              {side.team ? (
                <th>{starredName(game, side)}</th>
              ) : (
                // Leaves room to write the team's name in.
                <td>
                  <small>{side.name}</small>
                </td>
              )}
              <td aria-label="Tally" />
              <td aria-label="Score" />
            </tr>
          ))}
        </tbody>
      </table>
      <ExtraGameKey games={[game]} />
      {isPlayoff(game) && <p className="blank">Shootout won by</p>}
      <p className="blank">Signed</p>
      <small>
        {content.title}, {yearOf(date)}
        {sponsor && ` · Thanks to ${sponsor.name}`}
      </small>
    </section>
  );
}
