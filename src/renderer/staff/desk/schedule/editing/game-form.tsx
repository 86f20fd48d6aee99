import { ChevronDown, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { keepsScores, type Division } from '../../../../../tournament/division';
import type { Game } from '../../../../../tournament/game';
import type { GameDay } from '../../../../../tournament/game-day';
import { endOfPlay } from '../../../../../tournament/ice-days';
import { entryOf, type GameEntry } from '../../../../../tournament/own-schedule/entries';
import { isPlayoff, NO_DIVISION, stageNames } from '../../../../../tournament/pairings';
import type { Stage } from '../../../../../tournament/pairings';
import { limits } from '../../../../../tournament/season';
import { useContent } from '../../../../input/connection';
import { Button } from '../../../../ui/button';
import { Field } from '../../../../ui/field';
import { useDesk, useViewpoint } from '../../context';
import { grave } from '../../dialog';
import { Task } from '../../layout';
import { DivisionButton } from '../../teams/division-button';
import { SidePicker } from './side-picker';
import { SheetChoice, TimeFields } from './time-fields';

const SIDES = { home: 'Home', away: 'Away' };

/** A new game is a preliminary one, so it is offered the time after the day's last such game. */
export function AddGame({ index }: { index: number }): ReactNode {
  const { day } = useDesk();
  const { schedule } = useContent();
  const { time } = useViewpoint();
  const { start: opens, gameMinutes, breakMinutes } = day?.ice[index] ?? schedule;
  const early = day?.games.filter((game) => !isPlayoff(game)) ?? [];
  const last = day && (endOfPlay({ ...day, games: early }, index) ?? endOfPlay(day, index));
  const start = Math.max(last === null ? opens : last + breakMinutes, Math.ceil(time / 5) * 5);
  const sides = { stage: 'preliminary', label: '', home: '', away: '' } as const;
  return <GameForm first={{ ...sides, start, minutes: gameMinutes, sheet: 1 }} />;
}

export function EditGame({ game, day }: { game: Game; day: GameDay }): ReactNode {
  return <GameForm first={entryOf(game, day.games)} />;
}

function GameForm({ first }: { first: GameEntry }): ReactNode {
  const { facts, staff, run, choose, closeTask } = useDesk();
  const [[original, entry], setEntries] = useState([first, first]);
  const [picking, pick] = useState<keyof typeof SIDES | null>(null);
  const change = (changes: Partial<GameEntry>): void =>
    setEntries([original, { ...entry, ...changes }]);
  const { id, stage, label, division = NO_DIVISION } = entry;
  const isEdited = JSON.stringify(entry) !== JSON.stringify(original);
  const isWhole = entry.home !== '' && entry.away !== '';
  const isBeforeFirstDay = entry.start < 0;
  const scored = facts.divisions.filter(keepsScores);

  const isRanked = scored.some((own) =>
    [entry.home, entry.away].every((side) =>
      staff.teams.some((team) => team.name === side && team.division === own.id),
    ),
  );

  if (picking) {
    const other = picking === 'home' ? 'away' : 'home';
    const onChoose = (text: string): void => {
      // Choosing the opponent swaps Home and Away.
      change({
        [picking]: text,
        ...(text === entry[other]
          ? { [other]: entry[picking] }
          : text !== entry[picking] && { countsOnlyFor: '' }),
      });
      pick(null);
    };
    return (
      <SidePicker entry={entry} side={picking} onChoose={onChoose} onBack={() => pick(null)} />
    );
  }

  async function chooseStage(): Promise<void> {
    const offered = Object.entries(stageNames).filter(
      ([one]) => scored.length > 0 || !isPlayoff({ stage: one as Stage }),
    );
    const chosen = (await choose({
      heading: 'What kind of game?',
      lines: ['An exhibition counts in no table, and anyone can play in it.'],
      choices: Object.fromEntries(offered),
    })) as Stage | null;
    if (chosen && chosen !== stage) change(asStage(entry, chosen, scored, staff.teams));
  }

  async function chooseCounted(): Promise<void> {
    const chosen = await choose({
      heading: 'For whom does the game count?',
      lines: [
        'A team that plays one game more than the others can have it left out of its record.',
      ],
      choices: { both: 'Both teams', home: `Only ${entry.home}`, away: `Only ${entry.away}` },
    });
    if (chosen)
      change({ countsOnlyFor: chosen === 'both' ? '' : entry[chosen as 'home' | 'away'] });
  }

  async function leave(): Promise<void> {
    const question = grave('Leave without saving?', 'Leave', ['The schedule stays as it was.']);
    if (!isEdited || (await choose({ ...question, no: 'Keep editing' }))) closeTask();
  }

  const { id: _id, ...fields } = entry;
  const save = (): void =>
    run({ type: 'save-game', game: id, ...fields, division }, { onDone: closeTask });
  const footer = (
    <>
      {id !== undefined && (
        <Button onClick={() => run({ type: 'remove-game', game: id }, { onDone: closeTask })}>
          <Trash2 /> Remove game
        </Button>
      )}
      <Button
        tone="primary"
        className="flex-1"
        disabled={!isWhole || !isEdited || isBeforeFirstDay}
        onClick={save}
      >
        {isBeforeFirstDay
          ? 'Played before the postponement'
          : isWhole
            ? 'Save game'
            : 'Choose both sides'}
      </Button>
    </>
  );

  return (
    <Task heading={id ? 'Change a game' : 'Add a game'} onBack={() => void leave()} footer={footer}>
      <div className="grid items-end gap-x-6 gap-y-4 landscape:grid-cols-3">
        <Picked label="Kind of game" value={stageNames[stage]} onClick={() => void chooseStage()} />
        {(['home', 'away'] as const).map((side) => (
          <Picked key={side} label={SIDES[side]} value={entry[side]} onClick={() => pick(side)} />
        ))}
        {stage !== 'preliminary' && (
          <Field
            label="Name (optional)"
            autoCapitalize="sentences"
            maxLength={limits.name}
            value={label}
            onChange={({ target }) => change({ label: target.value })}
          />
        )}
        {stage === 'preliminary' && isRanked && (
          <Picked
            label="In the table, it counts for"
            value={entry.countsOnlyFor ? `Only ${entry.countsOnlyFor}` : 'Both teams'}
            onClick={() => void chooseCounted()}
          />
        )}
        {isPlayoff(entry) && scored.length > 1 && (
          <DivisionButton
            division={division}
            onChoose={(other) =>
              other !== division && change({ division: other, home: '', away: '' })
            }
          />
        )}
      </div>
      <TimeFields start={entry.start} minutes={entry.minutes} onChange={change} />
      <SheetChoice chosen={entry.sheet} onChoose={(sheet) => change({ sheet })} />
      <p className="text-ice">
        Games in the way are pushed back. You see which before it is saved.
      </p>
    </Task>
  );
}

/** Another kind of game keeps only the sides that still make sense: teams, or any playoff side. */
function asStage(
  entry: GameEntry,
  stage: Stage,
  scored: Division[],
  teams: { name: string; division: string }[],
): Partial<GameEntry> {
  if (isPlayoff(entry) && isPlayoff({ stage })) return { stage, label: '' };
  const [home, away] = [entry.home, entry.away].map((side) =>
    teams.find(({ name }) => name === side),
  );
  const own = scored.find(({ id }) => id === (home ?? away)?.division) ?? scored[0];
  const division = isPlayoff({ stage }) ? own?.id : undefined;
  const kept = (team: typeof home): string =>
    team && team.division === (division ?? team.division) ? team.name : '';
  return { stage, label: '', division, home: kept(home), away: kept(away) };
}

function Picked(props: { label: string; value: string; onClick: () => void }): ReactNode {
  const { label, value, onClick } = props;
  return (
    <div className="flex min-w-0 flex-col gap-2">
      <b className="text-small text-ice">{label}</b>
      <Button
        aria-label={`${label}: ${value || 'choose'}`}
        className="min-h-24! py-1"
        onClick={onClick}
      >
        <span className={`min-w-0 flex-1 text-left ${value ? '' : 'text-accent'}`}>
          {value || 'Tap to choose'}
        </span>
        <ChevronDown />
      </Button>
    </div>
  );
}
