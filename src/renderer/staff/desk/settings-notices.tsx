import type { ReactNode } from 'react';
import { formatDate } from '../../../tournament/calendar';
import type { IsoDate, ScoringRules } from '../../../tournament/format';
import { useRinkTime } from '../../input/clock';
import { useContent } from '../../input/connection';
import { Button } from '../../ui/button';
import { useDesk } from './context';
import { Warning } from './layout';

/** Settings that do not fit this season. They hold nothing up, so only the dashboard shows them. */
export function SettingsNotices(): ReactNode {
  const { day, run, goTo } = useDesk();
  const content = useContent();
  const { date, today } = useRinkTime();
  const long = (one: IsoDate): string => formatDate(one, { dateStyle: 'long' });
  return (
    <>
      {day && !day.finished && !isSameRules(day.rules, content.rules) && (
        <Warning
          actions={<Button onClick={() => run({ type: 'apply-rules' })}>Use the new rules</Button>}
        >
          The scoring rules were changed after the seeds were made. The old ones still count.
        </Warning>
      )}
      {content.date && content.date !== date && (
        <Warning
          actions={
            <Button onClick={() => goTo({ screen: 'teams', tab: 'Seasons & bans' })}>
              Seasons
            </Button>
          }
        >
          This season has results, so it keeps its date, {long(date)}. The date in the settings,{' '}
          {long(content.date)}, is used once you start a new season.
        </Warning>
      )}
      {!day && content.date === date && date < today.date && (
        <Warning>
          The date in the settings, {long(date)}, has passed. Set the next one under Settings.
        </Warning>
      )}
    </>
  );
}

function isSameRules(a: ScoringRules, b: ScoringRules): boolean {
  return (Object.keys(a) as (keyof ScoringRules)[]).every((rule) => a[rule] === b[rule]);
}
