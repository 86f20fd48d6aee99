import type { ReactNode } from 'react';
import type { EventFacts } from '../../../shared/wording/event-facts';
import { glanceDays } from '../../../shared/wording/glance';
import type { Progress } from '../../../shared/wording/progress';
import { SCHEDULE, scheduleParts } from '../../../shared/wording/schedule';
import type { IsoDate } from '../../../tournament/format';
import { roundsOf, type ListedGame, type Round } from '../../../tournament/timetable';
import { useRinkTime } from '../../input/clock';
import { chunk } from '../../ui/chunk';
import { Heading, Screenful } from '../loop/screenful';
import { Glance } from './glance';
import { RoundTable, type TableOptions } from './round-table';

interface Props<Game> extends Omit<TableOptions<Game>, 'markOf'> {
  progress: Progress;
  roundsPerScreenful?: number;
  /** Played rounds get screenfuls of their own, which wait to be asked for. */
  isPlayed?: (round: Round<Game>) => boolean;
}

interface SchedulePage<Game> {
  heading: string;
  rounds: Round<Game>[];
  sheets: number[];
}

const MOST_COLUMNS = 4;
const MOST_PLACEHOLDER_PAGES = 3;

/** The schedule before the draw. Nobody reads many screenfuls of "Team 9 vs 10", so those become one a day. */
export function PlaceholderSchedule({
  facts,
  progress,
}: {
  facts: EventFacts;
  progress: Progress;
}): ReactNode {
  const props = { day: facts.slots, progress, isPlayed: () => progress.isOver };
  if (pagesOf(props, facts.date).length <= MOST_PLACEHOLDER_PAGES) return <Schedule {...props} />;
  return glanceDays(facts).map((day) => <Glance key={day.heading} day={day} />);
}

export function Schedule<Game extends ListedGame>(props: Props<Game>): ReactNode {
  const { day, sides, progress, isPlayed = () => false } = props;
  const markOf: TableOptions<Game>['markOf'] = ({ number }) =>
    progress.roundsOnIce.includes(number)
      ? 'Now'
      : number === progress.nextRound
        ? 'Next'
        : undefined;

  return pagesOf(props, useRinkTime().date).map(({ heading, rounds, sheets }) => (
    <Screenful
      key={`${rounds[0]?.stage} ${rounds[0]?.start} ${sheets[0]}`}
      isOnRequest={rounds.every(isPlayed)}
      className="gap-5!"
    >
      <Heading eyebrow={SCHEDULE}>{heading}</Heading>
      <RoundTable {...{ day, rounds, sheets, sides, markOf }} />
    </Screenful>
  ));
}

function pagesOf<Game extends ListedGame>(props: Props<Game>, date: IsoDate): SchedulePage<Game>[] {
  const isWide = roundsOf(props.day).some(({ games }) => games.some(({ sheet }) => sheet > 3));
  const { day, roundsPerScreenful = isWide ? 3 : 4, isPlayed = () => false } = props;
  return scheduleParts(day, date).flatMap(({ header, continued, rounds }) =>
    runsOf(rounds, isPlayed).flatMap((run) =>
      chunk(run, roundsPerScreenful)
        .flatMap(splitBySheets)
        .map((page, index) => ({ ...page, heading: index === 0 ? header : continued })),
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
