import { useState, type ReactNode } from 'react';
import { startText } from '../../../../shared/wording/game-notes';
import { poolTitle } from '../../../../shared/wording/standings';
import { teamName, teamsIn } from '../../../../tournament/game';
import type { GameDay } from '../../../../tournament/game-day';
import type { Pool, TeamId } from '../../../../tournament/pairings';
import { useRinkTime } from '../../../input/clock';
import { useContent } from '../../../input/connection';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { Panel } from '../layout';

const MOST_IN_A_COLUMN = 6;

interface Props {
  pools: Pool[];
  day: GameDay;
  onSwap: (teams: [TeamId, TeamId]) => void;
}

/** Each team shows when it first plays, since a late arrival is the usual reason to swap. */
export function DrawPools({ pools, day, onSwap }: Props): ReactNode {
  const { staff } = useDesk();
  const [first, setFirst] = useState<TeamId | null>(null);
  const content = useContent();
  const { date } = useRinkTime();
  // A team that the filter has hidden is no longer picked.
  const picked = staff.teams.find(
    ({ id }) => id === first && pools.some(({ teams }) => teams.includes(id)),
  );
  const titleOf = ({ division, name }: Pool): string => {
    const own = day.divisions.find((each) => each.division === division);
    return (own && poolTitle(own, name)) || 'Teams';
  };

  function pick(team: TeamId): void {
    setFirst(picked ? null : team);
    if (picked && picked.id !== team) onSwap([picked.id, team]);
  }

  return (
    <>
      <output className={picked ? 'font-bold text-accent' : 'text-ice'}>
        {picked
          ? `Now tap the team to swap with ${picked.name}.`
          : 'Each team shows its first game. Tap two teams to swap their games.'}
      </output>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(26rem,1fr))] gap-4">
        {pools.map((pool) => (
          <Panel
            key={pool.division + pool.name}
            className={pool.teams.length > MOST_IN_A_COLUMN ? 'col-span-full' : ''}
            division={pool.division}
            heading={titleOf(pool)}
          >
            <div className="grid grid-cols-[repeat(auto-fill,minmax(22rem,1fr))] gap-2">
              {pool.teams.map((team) => {
                const opener = day.games.find((game) => teamsIn(game).includes(team));
                return (
                  <Button
                    key={team}
                    aria-pressed={team === first}
                    disabled={picked && picked.division !== pool.division}
                    className="justify-between! px-4! py-1 text-left text-small"
                    onClick={() => pick(team)}
                  >
                    <span className="min-w-0">{teamName(staff.teams, team)}</span>{' '}
                    <span className="shrink-0 font-medium">
                      {opener && startText({ content, date, day }, opener.start)}
                    </span>
                  </Button>
                );
              })}
            </div>
          </Panel>
        ))}
      </div>
    </>
  );
}
