import { setImmediate } from 'node:timers/promises';
import type { CSSProperties, ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { footerWords } from '../../shared/wording/footer';
import { movedText, startText, timeAndSheet } from '../../shared/wording/game-notes';
import { gameTitle } from '../../shared/wording/games';
import { teamCode, type QrLink } from '../../shared/wording/qr-links';
import { gamesOfCup, sidesOf, verdict } from '../../shared/wording/results';
import { poolTitle, scoringKey } from '../../shared/wording/standings';
import { dayIndexOf } from '../../tournament/days';
import type { Cup } from '../../tournament/division-day';
import type { Game } from '../../tournament/game';
import type { TeamDay } from '../../tournament/game-state';
import { stageNames, stages } from '../../tournament/pairings';
import { Refused } from '../../tournament/refused';
import type { PageProps } from '../public-site-data';
import { dotted } from '../schedule-lists';
import { Unbroken } from '../unbroken';
import { fitted } from './fitted';
import { Letterhead, printoutOf, type PrintJob } from './letterhead';

/** A Letter page for each team that is still in, for its captain to take to the pond. */
export async function handouts({ data, assets }: PageProps): Promise<string> {
  const { content, date, day, written, teams } = data;
  if (!day) throw new Refused('The handouts need a published draw.');
  const job = { content, date, day, printedAt: written, assets };
  const pages: string[] = [];
  for (const team of teams.filter(({ standing }) => !standing.hasLeft)) {
    pages.push(
      renderToStaticMarkup(
        <Handout team={team} code={teamCode(content, date, team, data)} job={job} />,
      ),
    );
    // A hundred QR codes take a second to make, and a score must not wait that long.
    await setImmediate();
  }
  return printoutOf(job, pages.join(''));
}

function Handout(props: { team: TeamDay; code: QrLink | undefined; job: PrintJob }): ReactNode {
  const { team, code, job } = props;
  const { content, date, day } = job;
  const { name } = team.standing;
  const division = day.divisions.find((each) => each.division === team.division);
  if (!division) return null;
  const table = poolTitle(division, team.pool);
  return (
    <Letterhead
      job={job}
      heading={<span style={fitted(name, { width: 340, height: 110, most: 64 })}>{name}</span>}
      code={code}
      className="handout"
    >
      <h2>{table ? `Your games in ${table}` : 'Your games'}</h2>
      <OwnGames team={team} job={job} />
      {division.cups.length > 0 && <PlayoffTimes cups={division.cups} job={job} />}
      <footer>
        <p>
          <b>{breaksText(team, job)}</b>
        </p>
        <p>{scoringKey(day.rules, division)}</p>
        <p>
          Times can change: the lobby screen has the latest.{' '}
          <b>
            <Unbroken text={footerWords({ content, date, slots: day.slots }).contacts} />
          </b>
        </p>
      </footer>
    </Letterhead>
  );
}

/** The named breaks that stop all play on a day when the team plays: "Lunch at 12:00 PM". */
function breaksText({ games }: TeamDay, job: PrintJob): string {
  const own = job.day.breaks.filter(
    ({ sheet, start }) =>
      !sheet && games.some((game) => dayIndexOf(game.start) === dayIndexOf(start)),
  );
  return dotted(...own.map(({ name, start }) => `${name} at ${startText(job, start)}`));
}

/** The team's games. The list takes the room that is left on the page, and sizes its type to fit. */
function OwnGames({ team, job }: { team: TeamDay; job: PrintJob }): ReactNode {
  const id = team.standing.team;
  return (
    <ol className="own-games" style={{ '--games': team.games.length } as CSSProperties}>
      {team.games.map((game) => (
        <li key={game.id}>
          <div>
            <Unbroken text={timeAndSheet(job, game)} />
            <small className="flag">{movedText(job, game)}</small>
          </div>
          <div>
            vs {sidesOf(game, id)[1].name}
            <small>
              {dotted(game.stage !== 'preliminary' && gameTitle(game), verdict(game, id))}
            </small>
          </div>
        </li>
      ))}
    </ol>
  );
}

/** A row for each cup and a column for each stage, which is short enough for any format. */
function PlayoffTimes({ cups, job }: { cups: Cup[]; job: PrintJob }): ReactNode {
  const all = cups.flatMap(gamesOfCup);
  const played = stages.filter((stage) => all.some((game) => game.stage === stage));
  const isNamed = cups.some(({ name }) => name);
  return (
    <section>
      <h2>Playoffs</h2>
      <table>
        <thead>
          <tr>
            {isNamed && <th>Playing for</th>}
            {played.map((stage) => (
              <th key={stage}>{stageNames[stage]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {cups.map((cup, at) => (
            <tr key={at}>
              {isNamed && <th>{cup.name}</th>}
              {played.map((stage) => (
                <td key={stage}>
                  {stageTime(
                    job,
                    gamesOfCup(cup).filter((game) => game.stage === stage),
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function stageTime(job: PrintJob, games: Game[]): string {
  const starts = games.filter(({ takesIce }) => takesIce).map(({ start }) => start);
  const [first] = games;
  if (!first) return '';
  if (games.length === 1 || starts.length === 0) return timeAndSheet(job, first);
  return `${new Set(starts).size > 1 ? 'From ' : ''}${startText(job, Math.min(...starts))}`;
}
