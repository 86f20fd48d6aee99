import { Snowflake } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { gameTitle, placeholderWords } from '../../../shared/wording/games';
import { hasRounds, pausesAround, pauseText, usualBreak } from '../../../shared/wording/schedule';
import { formatTime, formatTimeRange } from '../../../tournament/calendar';
import { sheetName } from '../../../tournament/format';
import type { ListedGame, Pause, Round, Slot } from '../../../tournament/timetable';
import { useContent } from '../../input/connection';
import { DivisionMark, useDivisionColor } from '../../ui/division';

type RoundMark = 'Now' | 'Next';

export interface TableOptions<Game> {
  day: Slot<Game>[];
  /** A game's teams, once they have names. */
  sides?: (game: Game) => ReactNode;
  markOf: (round: Round<Game>) => RoundMark | undefined;
}

interface Props<Game> extends TableOptions<Game> {
  rounds: Round<Game>[];
  sheets: number[];
}

// Four sheets make a table narrow: the time then wraps, to leave the width to the names.
// In portrait a row's first cell takes a line of its own, which leaves the width to the sheets.
// Four columns would still break long words there, so they stand two by two, each with its name.
const row = 'flex gap-x-3 px-6 portrait:flex-wrap portrait:px-4';
const firstCell =
  'shrink-0 text-left landscape:w-[max(15rem,20rem*var(--fit))] landscape:in-data-narrow:w-[13.5rem] portrait:w-full';
const cell = 'min-w-0 flex-1 pl-4 text-left portrait:pl-3';

const isNarrow = (sheets: number[]): boolean => sheets.length > 3;

/** Rounds down the side and sheets across the top, so that each is named once. */
export function RoundTable<Game extends ListedGame>(props: Props<Game>): ReactNode {
  const { day, rounds, sheets } = props;
  const content = useContent();
  const pauses = rounds.map((round) => pausesAround(day, round));
  const breaks = usualBreak(pauses.flatMap(({ after }) => after));
  const isNumbered = hasRounds(day);
  const pauseRows = (own: Pause[] = []): ReactNode =>
    own.map((pause, at) => !breaks.covers(pause) && <PauseRow key={at} {...pause} />);
  return (
    <table
      data-narrow={isNarrow(sheets) || undefined}
      className="flex flex-1 flex-col justify-center gap-2"
    >
      <thead className="contents">
        <tr className={`${row} items-end gap-y-4`}>
          <td className={`${firstCell} text-small text-frost`}>{breaks.text}</td>
          {sheets.map((sheet) => (
            <th
              key={sheet}
              scope="col"
              className={`${cell} display text-name text-ice portrait:in-data-narrow:hidden`}
            >
              {sheetName(content, sheet)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="contents">
        {rounds.map((round, at) => (
          <Fragment key={round.start}>
            {pauseRows(pauses[at]?.before)}
            <RoundRow {...props} round={round} isNumbered={isNumbered} />
            {pauseRows(pauses[at]?.after)}
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}

const outlines = { Now: 'ring-[0.375rem] ring-accent', Next: 'ring-[0.1875rem] ring-ice' };

function RoundRow<Game extends ListedGame>(
  props: Props<Game> & { round: Round<Game>; isNumbered: boolean },
): ReactNode {
  const { round, isNumbered, sheets, sides, markOf } = props;
  const mark = markOf(round);
  const content = useContent();
  return (
    <tr
      data-round={round.number}
      aria-current={mark === 'Now' ? 'time' : undefined}
      className={`${row} min-h-fit flex-auto gap-y-4 rounded-2xl bg-dusk py-3 landscape:max-h-72 portrait:max-h-112 portrait:in-data-narrow:max-h-none portrait:content-evenly ${mark ? outlines[mark] : ''}`}
    >
      <th
        scope="row"
        className={`${firstCell} flex gap-1 landscape:flex-col-reverse landscape:justify-center portrait:items-baseline portrait:justify-between portrait:pl-3`}
      >
        <span className="display text-fact text-accent portrait:text-lead">
          {/* The range can wrap only after the dash. */}
          {formatTimeRange(round.start, round.end).replace(/ (?=[–AP])/g, '\u00a0')}
        </span>{' '}
        <span className="eyebrow text-frost empty:hidden">
          {isNumbered && (sides || mark) && `Round ${round.number} `}
          {mark && (
            <span
              className={`rounded-lg px-2 text-night ${mark === 'Now' ? 'bg-accent' : 'bg-ice'}`}
            >
              {mark}
            </span>
          )}
        </span>
      </th>
      {sheets.map((sheet) => (
        <td
          key={sheet}
          className={`${cell} flex flex-col landscape:justify-center gap-2 border-l-[0.125rem] border-ridge portrait:first-of-type:border-transparent portrait:in-data-narrow:basis-2/5 portrait:in-data-narrow:px-5 portrait:in-data-narrow:nth-of-type-3:border-transparent`}
        >
          {isNarrow(sheets) && (
            <p className="eyebrow text-ice landscape:hidden">{sheetName(content, sheet)}</p>
          )}
          {round.games
            .filter((game) => game.sheet === sheet)
            .map((game) => (
              <div key={game.id} data-game={game.id}>
                {sides ? (
                  <DrawnGame game={game} roundEnd={round.end}>
                    {sides(game)}
                  </DrawnGame>
                ) : (
                  <PlaceholderGame game={game} />
                )}
              </div>
            ))}
        </td>
      ))}
    </tr>
  );
}

/** The mark stands for the division's name, and the pool is in the standings. */
function DrawnGame(props: { game: ListedGame; roundEnd: number; children: ReactNode }): ReactNode {
  const { game, roundEnd, children } = props;
  const end = game.start + game.minutes;
  const notes = [
    game.stage !== 'preliminary' && gameTitle(game),
    end < roundEnd && `Until ${formatTime(end)}`,
  ];
  return (
    <div className="flex gap-x-3 landscape:items-center portrait:not-in-data-narrow:flex-col">
      <DivisionMark division={game.division} className="size-12 in-data-narrow:size-9" />
      <div className="min-w-0 flex-1">
        <p className="text-small text-frost empty:hidden">{notes.filter(Boolean).join(' · ')}</p>
        {children}
      </div>
    </div>
  );
}

function PlaceholderGame({ game }: { game: ListedGame }): ReactNode {
  const { title, sides } = placeholderWords(game);
  const colorOf = useDivisionColor();
  return (
    <div className="flex gap-x-4 gap-y-2 landscape:items-center portrait:flex-col">
      <DivisionMark division={game.division} className="size-16 portrait:size-12" />
      <p className="display min-w-0 text-name">
        <span
          className={game.stage === 'preliminary' ? '' : 'block text-fact'}
          style={colorOf(game.division)}
        >
          {title}
        </span>{' '}
        {sides && <span className="inline-block">{sides}</span>}
      </p>
    </div>
  );
}

function PauseRow(pause: Pause): ReactNode {
  const content = useContent();
  return (
    <tr data-pause={pause.kind} className={row}>
      <td
        className={`flex items-center gap-3 ${pause.kind === 'break' ? 'text-frost' : 'font-bold text-ice'}`}
      >
        {pause.kind === 'resurfacing' && <Snowflake className="size-8" />}
        {pauseText(pause, content)} · {formatTimeRange(pause.start, pause.end)}
      </td>
    </tr>
  );
}
