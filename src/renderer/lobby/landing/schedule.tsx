import type { ReactNode } from 'react';
import type { Progress } from '../../../shared/wording/progress';
import { SCHEDULE, scheduleParts } from '../../../shared/wording/schedule';
import { roundsOf, type ListedGame, type Round } from '../../../tournament/timetable';
import { Heading, Screenful } from '../loop/screenful';
import { chunk } from '../../ui/chunk';
import { RoundTable, type TableOptions } from './round-table';

interface Props<Game> extends Omit<TableOptions<Game>, 'markOf'> {
  progress: Progress;
  roundsPerScreenful?: number;
  /** Played rounds get screenfuls of their own, which wait to be asked for. */
  isPlayed?: (round: Round<Game>) => boolean;
}

const MOST_COLUMNS = 4;

export function Schedule<Game extends ListedGame>(props: Props<Game>): ReactNode {
  const isWide = roundsOf(props.day).some(({ games }) => games.some(({ sheet }) => sheet > 3));
  const { day, sides, roundsPerScreenful = isWide ? 3 : 4, isPlayed = () => false } = props;
  const { roundsOnIce, nextRound } = props.progress;
  const markOf: TableOptions<Game>['markOf'] = ({ number }) =>
    roundsOnIce.includes(number) ? 'Now' : number === nextRound ? 'Next' : undefined;

  return scheduleParts(day).flatMap(({ header, continued, rounds }) =>
    runsOf(rounds, isPlayed).flatMap((run) =>
      chunk(run, roundsPerScreenful)
        .flatMap(splitBySheets)
        .map(({ rounds, sheets }, index) => (
          <Screenful
            key={`${rounds[0]?.number} ${sheets[0]}`}
            isOnRequest={run.every(isPlayed)}
            className="gap-5!"
          >
            <Heading eyebrow={SCHEDULE}>{index === 0 ? header : continued}</Heading>
            <RoundTable {...{ day, rounds, sheets, sides, markOf }} />
          </Screenful>
        )),
    ),
  );
}

/** Splits a list wherever the answer changes. */
function runsOf<Item>(items: Item[], test: (item: Item) => boolean): Item[][] {
  const answers = items.map(test);
  const starts = answers.flatMap((answer, at) => (answer === answers[at - 1] ? [] : at));
  return starts.map((start, run) => items.slice(start, starts[run + 1]));
}

/** Five or six sheets side by side would be too narrow to read. */
function splitBySheets<Game extends ListedGame>(
  rounds: Round<Game>[],
): { rounds: Round<Game>[]; sheets: number[] }[] {
  const used = new Set(rounds.flatMap(({ games }) => games.map(({ sheet }) => sheet)));
  return chunk(
    [...used].sort((a, b) => a - b),
    MOST_COLUMNS,
  ).map((sheets) => ({ rounds, sheets }));
}
