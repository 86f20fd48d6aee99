import { Snowflake } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { gameTitle } from '../../shared/wording/games';
import { pauseText, SCHEDULE, scheduleParts } from '../../shared/wording/schedule';
import { formatTimeRange } from '../../tournament/calendar';
import type { ListedGame, Pause, Round, Slot } from '../../tournament/timetable';
import { useRinkTime } from '../kiosk/clock';
import { Heading, Screenful } from '../loop/screenful';
import { chunk } from '../ui/chunk';
import { DivisionMark } from '../ui/division';
import { roundsAt } from './day';

interface Props<Game extends ListedGame> {
  day: Slot<Game>[];
  sides?: (game: Game) => ReactNode;
  roundsPerScreenful?: number;
}

export function Schedule<Game extends ListedGame>(props: Props<Game>): ReactNode {
  const { day, sides = placeholderSides, roundsPerScreenful = 4 } = props;
  const { today, isGameDay } = useRinkTime();
  const { playing, next } = isGameDay ? roundsAt(day, today.time) : {};

  return scheduleParts(day).flatMap(({ stage, header, continued, rounds }) => {
    return chunk(rounds, roundsPerScreenful).map((part, index) => (
      <Screenful key={`${stage} ${index}`} className="gap-5!">
        <Heading eyebrow={SCHEDULE}>{index === 0 ? header : continued}</Heading>
        <ol className="flex flex-1 flex-col justify-center gap-1.5">
          {part.map((round) => {
            const after = day[day.indexOf(round) + 1];
            const mark = round === playing ? 'Now' : round === next ? 'Next' : undefined;
            return (
              <Fragment key={round.number}>
                <RoundRow round={round} mark={mark} sides={sides} />
                {after && after.kind !== 'round' && <PauseRow {...after} />}
              </Fragment>
            );
          })}
        </ol>
      </Screenful>
    ));
  });
}

function placeholderSides({ home, away }: ListedGame): ReactNode {
  return (
    <p className="display text-[1.05em]">
      {home.name} <span className="font-sans text-small font-medium text-frost">vs</span>{' '}
      <span className="inline-block">{away.name}</span>
    </p>
  );
}

interface RowProps<Game> {
  round: Round<Game>;
  mark: 'Now' | 'Next' | undefined;
  sides: (game: Game) => ReactNode;
}

const outlines = { Now: 'ring-[0.375rem] ring-accent', Next: 'ring-[0.1875rem] ring-ice' };

function RoundRow<Game extends ListedGame>({ round, mark, sides }: RowProps<Game>): ReactNode {
  return (
    <li
      data-round={round.number}
      aria-current={mark === 'Now' ? 'time' : undefined}
      className={`flex min-h-fit flex-auto landscape:max-h-96 portrait:max-h-160 items-center justify-center gap-x-2 gap-y-2 rounded-2xl bg-dusk px-6 py-2 text-fact portrait:flex-col portrait:items-stretch ${mark ? outlines[mark] : ''}`}
    >
      <h3 className="flex shrink-0 flex-col gap-1 landscape:w-[max(14rem,20rem*var(--fit))] portrait:flex-row-reverse portrait:items-baseline portrait:justify-between">
        <span className="eyebrow text-frost">
          Round {round.number}{' '}
          {mark && (
            <span
              className={`rounded-lg px-2 text-night ${mark === 'Now' ? 'bg-accent' : 'bg-ice'}`}
            >
              {mark}
            </span>
          )}
        </span>{' '}
        <span className="display text-accent portrait:text-lead">
          {formatTimeRange(round.start, round.end)}
        </span>
      </h3>
      <ul className="grid min-w-0 flex-1 gap-x-4 gap-y-2 landscape:grid-cols-3">
        {round.games.map((game) => (
          <li
            key={game.id}
            data-game={game.id}
            className="flex items-center gap-3 border-ridge landscape:border-l-[0.125rem] landscape:pl-4 portrait:border-t-[0.125rem] portrait:pt-2"
          >
            <DivisionMark division={game.division} className="size-12" />
            <div className="min-w-0 flex-1 portrait:flex portrait:flex-row-reverse portrait:items-center portrait:justify-between portrait:gap-4">
              <p className="shrink-0 text-small text-frost portrait:w-[22.5rem] portrait:text-right">
                Sheet {game.sheet} · {gameTitle(game)}
              </p>{' '}
              {sides(game)}
            </div>
          </li>
        ))}
      </ul>
    </li>
  );
}

function PauseRow(pause: Pause): ReactNode {
  const { kind, start, end } = pause;
  const isResurfacing = kind === 'resurfacing';
  return (
    <li
      data-pause={kind}
      className={`flex items-center gap-3 px-6 text-small ${isResurfacing ? 'font-bold text-ice' : 'text-frost'}`}
    >
      {isResurfacing && <Snowflake className="size-7" />}
      {pauseText(pause)} · {formatTimeRange(start, end)}
    </li>
  );
}
