import { Fragment, type ReactNode } from 'react';
import { timeAndSheet } from '../../../shared/wording/game-notes';
import { siteCode } from '../../../shared/wording/qr-links';
import { pauseAfter, pauseText, SCHEDULE, scheduleParts } from '../../../shared/wording/schedule';
import type { SchedulePart } from '../../../shared/wording/schedule';
import { formatTime, formatTimeRange, timeOn } from '../../../tournament/calendar';
import { sheetName } from '../../../tournament/format';
import { titleOf, type Game } from '../../../tournament/game';
import { gamesInNoRound } from '../../../tournament/game-day';
import { scheduleNews } from '../../../tournament/schedule-news';
import type { Round } from '../../../tournament/timetable';
import { Letterhead, type PrintJob } from '../letterhead';
import { ExtraGameKey, GameBox } from './game-box';

const MOST_SHEETS_UPRIGHT = 4;

export function PrintedSchedule({ job }: { job: PrintJob }): ReactNode {
  const { content, date, day, printedAt } = job;
  const news = scheduleNews(day, timeOn(date, printedAt), date);
  return (
    <Letterhead
      job={job}
      heading={SCHEDULE}
      code={siteCode(content)}
      className={day.sheets.length > MOST_SHEETS_UPRIGHT ? 'wide' : undefined}
    >
      {news && <p className="news">{news}</p>}
      {scheduleParts(day.slots, date).map((part) => (
        <section key={part.header}>
          <h2>{part.header}</h2>
          <PartTable part={part} job={job} />
        </section>
      ))}
      <GamesOffTheIce job={job} />
      <ExtraGameKey games={day.games} />
    </Letterhead>
  );
}

/** Its head is repeated on each page, so that is where it names the day. */
function PartTable({ part, job }: { part: SchedulePart<Game>; job: PrintJob }): ReactNode {
  const { sheets, slots } = job.day;
  return (
    <table className="schedule">
      <thead>
        <tr>
          <th className="time">{part.weekday || 'Time'}</th>
          {sheets.map(({ sheet, closed }) => (
            <th key={sheet}>{`${sheetName(job.content, sheet)}${closed ? ' (closed)' : ''}`}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {part.rounds.map((round) => {
          const pause = pauseAfter(slots, round);
          return (
            <Fragment key={round.start}>
              <PrintedRound round={round} job={job} />
              {pause?.kind === 'resurfacing' && (
                <tr className="pause">
                  <td colSpan={sheets.length + 1}>
                    {pauseText(pause)} · {formatTimeRange(pause.start, pause.end)}
                  </td>
                </tr>
              )}
            </Fragment>
          );
        })}
      </tbody>
    </table>
  );
}

function PrintedRound({ round, job }: { round: Round<Game>; job: PrintJob }): ReactNode {
  return (
    <tr>
      <td>
        <small>Round {round.number}</small>
        <b>{formatTime(round.start)}</b>
        <small>to {formatTime(round.end)}</small>
      </td>
      {job.day.sheets.map(({ sheet }) => {
        const game = round.games.find((each) => each.sheet === sheet);
        return <td key={sheet}>{game && <ScheduledGame game={game} job={job} />}</td>;
      })}
    </tr>
  );
}

/** The games that no round lists, so that every game of the draw is on the page. */
function GamesOffTheIce({ job }: { job: PrintJob }): ReactNode {
  const rest = gamesInNoRound(job.day);
  if (rest.length === 0) return null;
  return (
    <section>
      <h2>Games with no ice time</h2>
      <div className="boxes">
        {rest.map((game) => (
          <ScheduledGame key={game.id} game={game} job={job} />
        ))}
      </div>
    </section>
  );
}

function ScheduledGame({ game, job }: { game: Game; job: PrintJob }): ReactNode {
  const reason = game.takesIce ? '' : ` · ${timeAndSheet(job, game)}`;
  return <GameBox game={game} title={`${titleOf(game)}${reason}`} job={job} />;
}
