import { useState, type ReactNode } from 'react';
import type { DivisionId } from '../../../../../tournament/division';
import type { GameDay } from '../../../../../tournament/game-day';
import { playingTeamsByName } from '../../../../../tournament/own-schedule/divisions';
import { fullLabel, type GameEntry } from '../../../../../tournament/own-schedule/entries';
import { berthKey, isPlayoff } from '../../../../../tournament/pairings';
import { limits } from '../../../../../tournament/season';
import { Button } from '../../../../ui/button';
import { Field } from '../../../../ui/field';
import { useDesk } from '../../context';
import { keepKeyboard, Panel, Task } from '../../layout';

interface Props {
  entry: GameEntry;
  side: 'home' | 'away';
  onChoose: (text: string) => void;
  onBack: () => void;
}

interface SideGroup {
  heading: string;
  division?: DivisionId;
  sides: string[];
}

/** Everything that can fill one side of the game, a button each. */
export function SidePicker({ entry, side, onChoose, onBack }: Props): ReactNode {
  const { facts, staff, day } = useDesk();
  const opponent = entry[side === 'home' ? 'away' : 'home'];
  const playing = [...playingTeamsByName({ teams: staff.teams, draw: facts.draw }).values()];
  const teams = facts.divisions
    .filter(({ id }) => !isPlayoff(entry) || id === entry.division)
    // The game's own division comes first, since its teams are the likeliest.
    .sort((a, b) => Number(b.id === entry.division) - Number(a.id === entry.division))
    .map(({ id, name }) => ({
      heading: facts.divisions.length > 1 ? name : 'Teams',
      division: id,
      sides: playing.filter(({ division }) => division === id).map((team) => team.name),
    }));
  const groups: SideGroup[] = [...(isPlayoff(entry) ? placeholders(entry, day) : []), ...teams];

  return (
    <Task heading={opponent ? `Who plays ${opponent}?` : 'Who plays?'} onBack={onBack}>
      {entry.stage === 'exhibition' && <GuestName onChoose={onChoose} />}
      {playing.length === 0 && <p className="text-ice">No team has been entered yet.</p>}
      {groups
        .filter(({ sides }) => sides.length > 0)
        .map(({ heading, division, sides }) => (
          <Panel key={heading} heading={heading} division={division}>
            <div className="grid grid-cols-[repeat(auto-fill,minmax(22rem,1fr))] gap-3">
              {sides.map((text) => (
                <Button
                  key={text}
                  aria-pressed={text === entry[side]}
                  className="py-1"
                  onClick={() => onChoose(text)}
                >
                  <span className="min-w-0">{text}</span>
                </Button>
              ))}
            </div>
          </Panel>
        ))}
    </Task>
  );
}

function GuestName({ onChoose }: Pick<Props, 'onChoose'>): ReactNode {
  const [name, setName] = useState('');
  return (
    <form
      className="grid grid-cols-[2fr_1fr] items-end gap-6"
      onSubmit={(event) => {
        event.preventDefault();
        if (name.trim() !== '') onChoose(name.trim());
      }}
    >
      <Field
        label="Any name, such as Parents"
        autoCapitalize="words"
        maxLength={limits.name}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <Button type="submit" tone="primary" disabled={name.trim() === ''} onMouseDown={keepKeyboard}>
        Use this name
      </Button>
    </form>
  );
}

/** The sides of a playoff game that other games decide. */
function placeholders({ id, division, start }: GameEntry, day: GameDay | null): SideGroup[] {
  const pools = day?.divisions.find((own) => own.division === division)?.pools ?? [];
  const feeders = (day?.games ?? [])
    .filter((game) => game.division === division && isPlayoff(game) && game.id !== id)
    .filter((game) => id === undefined || game.start < start)
    .map(fullLabel);
  const places = pools.flatMap(({ name: pool, rows }) =>
    rows.map((_, index) => berthKey({ pool, place: index + 1 })),
  );
  return [
    {
      heading: 'From another game',
      sides: [...new Set(feeders)].flatMap((label) => [`Winner ${label}`, `Loser ${label}`]),
    },
    { heading: 'By place in a pool', sides: pools.length > 1 ? places : [] },
    { heading: 'By seed', sides: places.map((_, index) => `Seed ${index + 1}`) },
  ];
}
