import type { ReactNode } from 'react';
import { formatDate, yearOf } from '../../../../tournament/calendar';
import type { IsoDate } from '../../../../tournament/format';
import { hasResults } from '../../../../tournament/season';
import { hasLastSeasonsDate, hasOldDatesDelays } from '../../../../tournament/season-date';
import { isLaterYear, isLongOver, wantedDate } from '../../../../tournament/season-date';
import { useRinkTime } from '../../../input/clock';
import { useContent } from '../../../input/connection';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { Warning } from '../layout';
import { PassedDates } from './passed-dates';

const long = (date: IsoDate): string => formatDate(date, { dateStyle: 'long' });

/** Says when the season and the settings disagree about the date, and offers each way out. */
export function SeasonNotice(): ReactNode {
  const { facts, staff, run } = useDesk();
  const content = useContent();
  const { date, lastDay, today } = useRinkTime();
  const wanted = wantedDate(content, date, today.date);
  const move = (): void => run({ type: 'postpone' });

  if (hasOldDatesDelays(facts, date, today.date)) {
    return (
      <Warning actions={<Button onClick={move}>Clear them</Button>}>
        The date was changed, but the schedule still has the old date’s delays and closures.
      </Warning>
    );
  }
  const hasOtherDate = wanted !== date;
  const isUnderWay = staff.teams.length > 0 && !hasLastSeasonsDate(facts, date, today.date);
  if (!hasOtherDate && !(isUnderWay && isLongOver(date, today.date))) {
    return <PassedDates hasDatePassed={!isUnderWay && lastDay < today.date} />;
  }

  const isOver = isLongOver(date, today.date) || isLaterYear(wanted, date);
  return (
    <Warning
      actions={
        <>
          {hasOtherDate && <Button onClick={move}>Move the season</Button>}
          {isOver && !hasResults(facts.draw) && (
            <Button onClick={() => run({ type: 'carry-over' })}>Keep its teams</Button>
          )}
          {isOver && <Button onClick={() => run({ type: 'new-season' })}>New season</Button>}
        </>
      }
    >
      {isOver && lastDay < today.date
        ? `The ${yearOf(date)} season is over. It was on ${long(date)}.`
        : `This season has results, so it is still on ${long(date)}.`}{' '}
      {hasOtherDate
        ? `The settings give ${long(wanted)}.`
        : 'Start a new one before you add teams.'}
    </Warning>
  );
}
