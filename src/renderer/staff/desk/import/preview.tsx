import { useState, type ReactNode } from 'react';
import {
  UNREAD,
  type DecisionChoice,
  type ImportChoices,
  type ImportReport,
} from '../../../../shared/imports';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { Choice, Panel, Task, Warning } from '../layout';
import { Changes } from './changes';
import { RowQuestions } from './row-questions';
import { Picker, type OpenChoice } from './picker';
import { hasOpenWord, ColumnsAndWords } from './columns-and-words';

/** Each choice is sent to main, which reads the file again and says what it would now do. */
export function ImportPreview(props: {
  path: string;
  name: string;
  report: ImportReport;
}): ReactNode {
  const { run, tell, closeTask } = useDesk();
  const [{ report, choices }, setState] = useState<{
    report: ImportReport;
    choices: ImportChoices;
  }>({ report: props.report, choices: {} });
  const [pick, setPick] = useState<OpenChoice>();
  const { kind, changes, warnings, rowQuestions, badRows, isReady, fingerprint } = report;
  const file = props.path;

  function choose(next: ImportChoices): void {
    setPick(undefined);
    run(
      { type: 'preview-import', file, choices: next },
      { onDone: (fresh) => setState({ report: fresh, choices: next }) },
    );
  }
  const amend = (more: ImportChoices): void => choose({ ...choices, ...more });
  const decide = (about: string, choice: DecisionChoice): void =>
    amend({ decisions: [...(choices.decisions ?? []), { about, choice }] });

  function onDone(done: ImportReport): void {
    closeTask();
    tell(
      hasChanges ? 'Imported' : 'Remembered',
      done.summary,
      ...done.warnings.slice(warnings.length),
    );
  }

  const hasChanges = changes.some(({ isLeftOut }) => !isLeftOut);
  const hasChoices = Boolean(choices.columns ?? choices.values ?? choices.kind ?? choices.isFresh);
  const hasTimes = report.columns.some(({ meaning }) =>
    ['Date', 'Start', 'Sheet'].includes(meaning),
  );

  if (pick) return <Picker {...pick} onBack={() => setPick(undefined)} />;
  return (
    <Task
      heading={`Import ${props.name}`}
      footer={
        isReady &&
        (hasChanges || hasChoices || report.changesSeason) && (
          <Button
            tone="primary"
            className="flex-1"
            onClick={() => run({ type: 'import', file, choices, fingerprint }, { onDone })}
          >
            {hasChanges
              ? `Import these ${choices.times ? 'changes' : kind}`
              : 'Remember for next time'}
          </Button>
        )
      }
    >
      <Verdict report={report} />
      {report.sheets.length > 1 && (
        <Choice
          label="Sheet to read"
          options={report.sheets}
          chosen={report.sheet ?? ''}
          nameOf={String}
          onChoose={(sheet) => choose({ sheet })}
        />
      )}
      {report.columns.length > 0 && (
        <div className="grid items-start gap-6 landscape:grid-cols-2">
          <ColumnsAndWords report={report} choices={choices} onChoose={choose} onAsk={setPick} />
          <div
            className={`flex min-w-0 flex-col gap-6 empty:hidden ${hasOpenWord(report) && rowQuestions.length === 0 ? '' : 'portrait:order-first'}`}
          >
            {(hasTimes || choices.times) && (
              <Choice
                label="Times and sheets"
                options={[false, true]}
                chosen={choices.times ?? false}
                nameOf={(times) =>
                  times ? 'Move games as the file says' : 'Keep the desk’s times'
                }
                onChoose={(times) => amend({ times })}
              />
            )}
            <Changes heading="What to fix" changes={badRows} onDecide={decide} />
            <RowQuestions questions={rowQuestions} onDecide={decide} />
            <Warnings lines={warnings} />
            <Changes heading="What would change" changes={changes} onDecide={decide} />
          </div>
        </div>
      )}
    </Task>
  );
}

/** What must be seen without scrolling. */
function Verdict({ report }: { report: ImportReport }): ReactNode {
  const { summary, questions, rowQuestions, changes, warnings, columns, isReady } = report;
  if (questions.length > 0) return <Warning isGrave>{questions.join(' ')}</Warning>;
  if (report.values.some(({ meaning, reading }) => !reading && meaning !== 'Paid') && !isReady)
    return (
      <Warning isGrave>
        The desk does not know some words. Tap each red one to say what it means.
      </Warning>
    );
  if (!isReady) return <Warning isGrave>{summary}</Warning>;

  const unread = columns.filter(({ meaning, sample }) => meaning === UNREAD && sample);
  const isAllKnown = changes.length + warnings.length + rowQuestions.length + unread.length === 0;
  return (
    <div>
      <p className="text-fact font-bold">
        {isAllKnown ? 'The desk already has everything in this file.' : `Preview: ${summary}`}
      </p>
      {hasOpenWord(report) && (
        <div className="my-3">
          <Warning>
            Some payments are not a plain yes. Tap each red word, or its teams stay unpaid.
          </Warning>
        </div>
      )}
      {unread.length > 0 && (
        <p className="mt-1 line-clamp-2 text-small font-bold text-caution">
          Not read: {unread.map(({ heading, letter }) => heading || `column ${letter}`).join(' · ')}
        </p>
      )}
    </div>
  );
}

function Warnings({ lines }: { lines: string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <Panel heading="Worth a look">
      <ul className="divide-y-[0.125rem] divide-ridge text-small text-caution *:py-2">
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </Panel>
  );
}
