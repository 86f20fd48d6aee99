import type { ReactNode } from 'react';
import { formatDate, yearOf } from '../../../../tournament/calendar';
import type { IsoDate } from '../../../../tournament/format';
import { hasResults } from '../../../../tournament/season';
import { hasLastSeasonsDate, isLongOver, isPostponement } from '../../../../tournament/season-date';
import { useRinkTime } from '../../../input/clock';
import { useContent } from '../../../input/connection';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { Warning } from '../layout';

const long = (date: IsoDate): string => formatDate(date, { dateStyle: 'long' });

/** Offers a new season once this one is over, and asks for a date once a new one has begun. */
export function SeasonNotice(): ReactNode {
  const { facts, staff, day, run } = useDesk();
  const { date: typed } = useContent();
  const { date, lastDay, today } = useRinkTime();
  const hasOtherDate = typed !== undefined && typed !== date;

  if (!hasOtherDate && (staff.teams.length === 0 || hasLastSeasonsDate(facts, date, today.date))) {
    if (!typed || today.date <= lastDay) return null;
    return (
      <Warning>
        The date in the settings, {long(date)}, has passed. Set the next one under Settings.
      </Warning>
    );
  }
  if (!hasOtherDate && !isLongOver(date, today.date)) return null;

  if (typed && isPostponement(typed, date) && !day?.finished) {
    return (
      <Warning actions={<Button onClick={() => run({ type: 'postpone' })}>Postpone</Button>}>
        This season has results, so it keeps its date, {long(date)}, unless you postpone it to{' '}
        {long(typed)}.
      </Warning>
    );
  }

  const isPlayed = hasResults(facts.draw);
  return (
    <Warning
      actions={
        <>
          {!isPlayed && <Button onClick={() => run({ type: 'carry-over' })}>Keep its teams</Button>}
          <Button onClick={() => run({ type: 'new-season' })}>New season</Button>
        </>
      }
    >
      {lastDay < today.date
        ? `The ${yearOf(date)} season is over.`
        : `This season has results, so it keeps its date, ${long(date)}.`}{' '}
      {hasOtherDate
        ? `The date in the settings, ${long(typed)}, is used once you start a new season.`
        : 'Start a new one before you add teams.'}
    </Warning>
  );
}
