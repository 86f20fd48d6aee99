import { Fragment, type ReactNode } from 'react';
import { timeAndSheet } from '../../../shared/wording/game-notes';
import { siteCode } from '../../../shared/wording/qr-links';
import { hasRounds, pauseText, SCHEDULE } from '../../../shared/wording/schedule';
import { formatTime, formatTimeRange, timeOn } from '../../../tournament/calendar';
import { sheetName } from '../../../tournament/format';
import { titleOf, type Game } from '../../../tournament/game';
import { gamesInNoRound } from '../../../tournament/game-day';
import { scheduleNews } from '../../../tournament/schedule-news';
import { lastEnd, type Pause, type Round } from '../../../tournament/timetable';
import { dotted, scheduleLists, type ScheduleList } from '../../schedule-lists';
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
      {scheduleLists(day.slots, date).map((part) => (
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

/** The table's head is repeated on each page, so it names the day. */
function PartTable({ part, job }: { part: ScheduleList<Game>; job: PrintJob }): ReactNode {
  const { sheets, slots } = job.day;
  const isNumbered = hasRounds(slots);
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
        {part.rounds.map((round) => (
          <Fragment key={round.start}>
            <PauseRows pauses={round.before} job={job} />
            <PrintedRound round={round} isNumbered={isNumbered} job={job} />
            <PauseRows pauses={round.after} job={job} />
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}

/** A plain gap between rounds gets no row, since the times show it. */
function PauseRows({ pauses, job }: { pauses: Pause[]; job: PrintJob }): ReactNode {
  return pauses
    .filter(({ kind }) => kind !== 'break')
    .map((pause, at) => (
      <tr key={at} className={`pause ${pause.kind}`}>
        <td colSpan={job.day.sheets.length + 1}>
          {pauseText(pause, job.content)} · {formatTimeRange(pause.start, pause.end)}
        </td>
      </tr>
    ));
}

function PrintedRound(props: {
  round: Round<Game>;
  isNumbered: boolean;
  job: PrintJob;
}): ReactNode {
  const { round, isNumbered, job } = props;
  const end = lastEnd(round.games);
  return (
    <tr>
      <td>
        {isNumbered && <small>Round {round.number}</small>}
        <b>{formatTime(round.start)}</b>
        <small>to {formatTime(end)}</small>
      </td>
      {job.day.sheets.map(({ sheet }) => {
        const game = round.games.find((each) => each.sheet === sheet);
        return (
          <td key={sheet}>{game && <ScheduledGame game={game} roundEnd={end} job={job} />}</td>
        );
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

function ScheduledGame(props: { game: Game; roundEnd?: number; job: PrintJob }): ReactNode {
  const { game, roundEnd = game.end, job } = props;
  const note = game.takesIce
    ? game.end < roundEnd && `until ${formatTime(game.end)}`
    : timeAndSheet(job, game);
  return <GameBox game={game} title={dotted(titleOf(game), note)} job={job} />;
}
