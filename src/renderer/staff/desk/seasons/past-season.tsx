import { useState, type ReactNode } from 'react';
import type { PastSeason } from '../../../../shared/desk';
import { startText } from '../../../../shared/wording/game-notes';
import { gameTitle } from '../../../../shared/wording/games';
import { hasWithdrawn } from '../../../../tournament/dropouts';
import { shownName } from '../../../../tournament/division';
import { describeGame, isSettled } from '../../../../tournament/game';
import { gameDay, type GameDay } from '../../../../tournament/game-day';
import { isolated, joinWords } from '../../../../tournament/names';
import type { Season, Team } from '../../../../tournament/season';
import { useContent } from '../../../input/connection';
import { useDesk } from '../context';
import { useDivisionFilter } from '../division-filter';
import { AtLocation } from '../files/at-location';
import { ExportPanel } from '../files/export-panel';
import { PdfPanel } from '../files/pdf-panel';
import { Body, Header, Panel, Tabs } from '../layout';
import { StandingsTables } from '../schedule/standings-tables';
import { cancellationNote } from '../teams/cancellation';
import { whomToCall } from '../teams/whom-to-call';

/** Shows a past season, which cannot be changed. */
export function PastSeasonScreen({
  past,
  season,
}: {
  past: PastSeason;
  season: Season;
}): ReactNode {
  const { closeTask } = useDesk();
  const { rules } = useContent();
  const [chosen, choose] = useState<string>();
  const day = season.draw && gameDay({ ...season, draw: season.draw }, rules);
  const played = day
    ? [
        {
          name: 'Standings',
          body: <StandingsTables day={day} divisions={season.divisions} />,
        },
        { name: 'Games', body: <PastResults day={day} past={past} /> },
      ]
    : [];
  const saving = (
    <AtLocation label="Save to">
      {(location) => (
        <>
          <ExportPanel location={location} archive={past.id} />
          {day && <PdfPanel location={location} day={day} archive={past.id} />}
        </>
      )}
    </AtLocation>
  );
  const tabs = [
    ...played,
    { name: 'Teams', body: <PastTeams season={season} /> },
    { name: 'Save to a drive', body: saving },
  ];
  const current = tabs.find(({ name }) => name === chosen) ?? tabs[0];
  return (
    <>
      <Header heading={`${past.year}: season ${past.number}`} back="Back" onBack={closeTask} />
      <Tabs tabs={tabs} current={current?.name} onChoose={choose} />
      <Body key={current?.name}>{current?.body}</Body>
    </>
  );
}

function PastResults({
  day,
  past: { date, divisions },
}: {
  day: GameDay;
  past: PastSeason;
}): ReactNode {
  const content = useContent();
  const { filter, isShown } = useDivisionFilter(divisions);
  return (
    <>
      {filter}
      <table className="text-left text-small">
        <tbody>
          {day.games
            .filter(({ division }) => isShown(division))
            .map((game) => (
              <tr key={game.id} className="border-t-[0.125rem] border-ridge *:py-2 *:pr-6">
                <td className="whitespace-nowrap text-ice">
                  {game.takesIce && startText({ content, date, day }, game.start)}
                </td>
                <td className="text-ice">{gameTitle(game)}</td>
                <th scope="row">
                  {describeGame(game)}
                  {game.status === 'called-off' && ' (called off)'}
                  {!isSettled(game) && ' (no result)'}
                </th>
              </tr>
            ))}
        </tbody>
      </table>
    </>
  );
}

function PastTeams({ season: { teams, draw, divisions } }: { season: Season }): ReactNode {
  function fateOf(team: Team): string {
    if (team.status === 'cancelled') return joinWords('Canceled', cancellationNote(team));
    if (team.status === 'waitlisted') return 'Waitlist';
    return draw && hasWithdrawn(draw, team) ? 'Withdrawn' : '';
  }
  return (
    <div className="grid items-start gap-6 landscape:grid-cols-2 *:only:col-span-full">
      {divisions.map(({ id: division }) => (
        <Panel
          key={division}
          division={division}
          divisions={divisions}
          heading={shownName(divisions, division) || 'Teams'}
        >
          <ul className="text-small">
            {teams
              .filter((team) => team.division === division)
              .map((team) => (
                <li key={team.id} className="border-t-[0.125rem] border-ridge py-2">
                  <b>{isolated(team.name)}</b> <b className="text-caution">{fateOf(team)}</b>
                  <span className="block text-ice">
                    {[whomToCall(team), team.note].filter(Boolean).join(' · ')}
                  </span>
                </li>
              ))}
          </ul>
        </Panel>
      ))}
    </div>
  );
}
