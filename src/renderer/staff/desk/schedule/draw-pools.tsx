import { useState, type ReactNode } from 'react';
import { formatTime } from '../../../../tournament/calendar';
import { teamName, teamsIn, type Game } from '../../../../tournament/game';
import { poolTitle, type Pool, type TeamId } from '../../../../tournament/pairings';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { Panel } from '../layout';

interface Props {
  pools: Pool[];
  games: Game[];
  onSwap: (teams: [TeamId, TeamId]) => void;
}

/** Each team shows when it first plays, since a late arrival is the usual reason to swap. */
export function DrawPools({ pools, games, onSwap }: Props): ReactNode {
  const { staff } = useDesk();
  const [first, setFirst] = useState<TeamId | null>(null);
  const picked = staff.teams.find(({ id }) => id === first);

  function pick(team: TeamId): void {
    setFirst(first ? null : team);
    if (first && first !== team) onSwap([first, team]);
  }

  return (
    <>
      <output className={picked ? 'font-bold text-accent' : 'text-ice'}>
        {picked
          ? `Now tap the team to swap with ${picked.name}.`
          : 'Each team shows its first game. Tap two teams to swap their pools and games.'}
      </output>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(26rem,1fr))] gap-4">
        {pools.map((pool) => (
          <Panel key={poolTitle(pool)} division={pool.division} heading={poolTitle(pool)}>
            <div className="grid grid-cols-[repeat(auto-fill,minmax(22rem,1fr))] gap-2">
              {pool.teams.map((team) => {
                const opener = games.find((game) => teamsIn(game).includes(team));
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
                      {opener && formatTime(opener.start)}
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
