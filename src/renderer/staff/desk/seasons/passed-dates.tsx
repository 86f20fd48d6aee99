import { useState, type ReactNode } from 'react';
import { withPart } from '../../../../shared/settings/draft';
import { formatDate, tournamentDate } from '../../../../tournament/calendar';
import type { IsoDate } from '../../../../tournament/format';
import { isLastSeasons } from '../../../../tournament/season-date';
import { askMain } from '../../../input/ask-main';
import { useRinkTime } from '../../../input/clock';
import { useContent, useSnapshot } from '../../../input/connection';
import { Button } from '../../../ui/button';
import { Calendar } from '../../settings/controls/date';
import { Overlay } from '../../settings/overlay';
import { useDesk } from '../context';
import { Warning } from '../layout';

interface PassedDate {
  /** The setting's key in tournament.yaml. */
  key: string;
  name: string;
  date: IsoDate;
}

/** Asks for each date in the settings that is still last season's, one after the other. */
export function PassedDates({ hasDatePassed }: { hasDatePassed: boolean }): ReactNode {
  const { tell } = useDesk();
  const { mayChangeSettings } = useSnapshot();
  const { today, date: tournament } = useRinkTime();
  const passed = usePassedDates(hasDatePassed);
  // The questions are fixed at the first tap, since each answer changes the list above.
  const [questions, setQuestions] = useState<PassedDate[]>([]);
  const [asked] = questions;

  async function answer({ key }: PassedDate, date: IsoDate): Promise<void> {
    const refusal = await saveSetting(key, date);
    setQuestions(refusal ? [] : questions.slice(1));
    if (refusal) tell('The date was not saved', refusal);
  }

  const start = <Button onClick={() => setQuestions(passed)}>Set the new dates</Button>;
  return (
    <>
      {passed.length > 0 && (
        <Warning actions={mayChangeSettings && start}>
          {passed
            .map(
              ({ name, date }) =>
                `${name}, ${formatDate(date, { dateStyle: 'long' })}, has passed.`,
            )
            .join(' ')}
        </Warning>
      )}
      {asked && (
        <Overlay
          key={asked.key}
          heading={`${asked.name} for this season`}
          onClose={() => setQuestions([])}
          footer={<Button onClick={() => void answer(asked, '')}>Set no date</Button>}
        >
          <Calendar
            chosen=""
            today={today.date}
            opensOn={tournament > today.date ? tournament : tournamentDate({}, today.date)}
            onChoose={(date) => void answer(asked, date)}
          />
        </Overlay>
      )}
    </>
  );
}

function usePassedDates(hasDatePassed: boolean): PassedDate[] {
  const content = useContent();
  const { today, date: tournament } = useRinkTime();
  const dates = [
    { key: 'date', name: 'The tournament’s date', date: content.date },
    {
      key: 'registration.deadline',
      name: 'The entry deadline',
      date: content.registration.deadline,
    },
    {
      key: 'cancellation.freeBefore',
      name: 'The end of free cancellation',
      date: content.cancellation.freeBefore,
    },
  ];
  return dates.flatMap(({ date, ...setting }) =>
    date && date < today.date && (hasDatePassed || isLastSeasons(date, tournament))
      ? { ...setting, date }
      : [],
  );
}

/** Returns why it could not be saved, if it could not. */
async function saveSetting(key: string, value: string): Promise<string | undefined> {
  const opened = await askMain({ type: 'settings', action: { type: 'open' } });
  if (!opened.ok) return opened.message;
  const { version, draft } = opened.value;
  if (!draft) return 'tournament.yaml has a mistake. Open Settings to see it.';
  const saved = await askMain({
    type: 'settings',
    action: { type: 'save', version, draft: withPart(draft, key.split('.'), value) },
  });
  return saved.ok ? undefined : saved.message;
}
