import type { ReactNode } from 'react';
import { formatDate, yearOf } from '../../../../tournament/calendar';
import type { IsoDate } from '../../../../tournament/format';
import { hasLastSeasonsDate, hasOldDatesDelays } from '../../../../tournament/season-date';
import {
  hasRecordedPlay,
  isLaterYear,
  isLongOver,
  wantedDate,
} from '../../../../tournament/season-date';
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

  const moveButton = hasOtherDate && <Button onClick={move}>Move the season</Button>;
  if (!isLongOver(date, today.date) && !isLaterYear(wanted, date)) {
    return (
      <Warning actions={moveButton}>
        This season has begun, so it is still on {long(date)}. The settings give {long(wanted)}.
      </Warning>
    );
  }
  return (
    <Warning
      actions={
        <>
          {moveButton}
          {!hasRecordedPlay(facts.draw) && (
            <Button onClick={() => run({ type: 'carry-over' })}>Keep its teams</Button>
          )}
          <Button onClick={() => run({ type: 'new-season' })}>New season</Button>
        </>
      }
    >
      {lastDay < today.date
        ? `The ${yearOf(date)} season is over.`
        : `This season has begun, so it is still on ${long(date)}.`}{' '}
      {hasOtherDate
        ? `Start a new season for ${long(wanted)}, or move this one there if its date was wrong.`
        : 'Start a new one before you add teams.'}
    </Warning>
  );
}
