import type { ReactNode } from 'react';
import { formatDate, formatTime } from '../../../tournament/calendar';
import { isClockBehind } from '../../../tournament/season-date';
import { useRinkTime } from '../../input/clock';
import { Button } from '../../ui/button';
import { formatMinute } from '../backup/wording';
import { useDesk } from './context';
import { Warning } from './layout';

const question = {
  heading: 'Is this PC’s clock right?',
  lines: [
    'The earlier save was then made with a wrong clock, or in a rehearsal. No team or score changes.',
  ],
  yes: 'It is right',
};

/** A flat battery sets a PC's clock back by years, and the lobby then leaves game day. */
export function ClockNotice(): ReactNode {
  const { staff, run } = useDesk();
  const { today } = useRinkTime();
  if (!isClockBehind(today, staff.latestClock)) return null;
  const accept = (): void => run({ type: 'accept-clock' }, { confirmation: question });
  return (
    <Warning actions={<Button onClick={accept}>The clock is right</Button>}>
      This PC’s clock says {formatDate(today.date, { dateStyle: 'medium' })},{' '}
      {formatTime(today.time)}, which is before the last save, {formatMinute(staff.latestClock)}.
      The screens follow the clock, so set it in the PC’s own settings.
    </Warning>
  );
}
