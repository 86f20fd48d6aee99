import type { ReactNode } from 'react';
import {
  isOpen,
  UNREAD,
  type ImportChoices,
  type ImportQuestion,
  type ImportReport,
} from '../../../../shared/imports';
import { Button } from '../../../ui/button';
import { Choice, Panel, Task, Warning } from '../layout';
import { Changes } from './changes';
import { Answers, Columns } from './reading';

interface Props {
  heading: string;
  report: ImportReport;
  /** Staff have answered something, which a save would remember. */
  hasChoices: boolean;
  onChoose: (choices: ImportChoices) => void;
  onAsk: (question: ImportQuestion) => void;
  onSave: (verb: string) => void;
}

const saveLabels = {
  teams: 'Import these teams',
  results: 'Import these results',
  schedule: 'Make this the schedule',
};

/** What the import would do, beside how the file is read. */
export function Overview({
  heading,
  report,
  hasChoices,
  onChoose,
  onAsk,
  onSave,
}: Props): ReactNode {
  const { kind, changes, warnings, sections, badRows, isReady, changesSeason } = report;
  const whichKind = report.questions.find(({ id }) => id === 'kind');
  const questions = report.questions.filter((question) => question !== whichKind);
  const hasChanges =
    changes.some(({ isLeftOut }) => !isLeftOut) || (kind === 'schedule' && changesSeason);
  const footer = kind && isReady && (hasChanges || hasChoices || changesSeason) && (
    <Button
      tone="primary"
      className="flex-1"
      onClick={() => onSave(hasChanges ? 'Imported' : 'Remembered')}
    >
      {hasChanges ? saveLabels[kind] : 'Remember for next time'}
    </Button>
  );
  return (
    <Task heading={heading} footer={footer}>
      <Verdict report={report} />
      <div className="grid items-start gap-6 landscape:grid-cols-2">
        <div className="flex min-w-0 flex-col gap-6 empty:hidden">
          <Changes heading="What to fix" changes={badRows} onChoose={onChoose} />
          <Answers heading="Questions" questions={questions.filter(isOpen)} onAsk={onAsk} />
          <Lines heading="Worth a look" lines={warnings} className="text-caution" />
          <Changes heading="What would change" changes={changes} onChoose={onChoose} />
          {sections.map((section) => (
            <Lines key={section.heading} {...section} />
          ))}
        </div>
        <div className="flex min-w-0 flex-col gap-6 portrait:contents">
          {whichKind && (
            <div className="portrait:order-first *:*:grid-cols-3">
              <Choice
                label="The file is taken for"
                options={whichKind.options}
                chosen={whichKind.options.find(({ isChosen }) => isChosen)}
                nameOf={(option) => option?.label ?? ''}
                onChoose={(option) => onChoose(option?.choices ?? {})}
              />
            </div>
          )}
          <Columns report={report} onAsk={onAsk} onForget={() => onChoose({ isFresh: true })} />
          <Answers
            heading="Answers"
            questions={questions.filter((one) => !isOpen(one))}
            onAsk={onAsk}
          />
        </div>
      </div>
    </Task>
  );
}

/** What must be seen without scrolling. */
function Verdict({ report }: { report: ImportReport }): ReactNode {
  if (!report.isReady) return <Warning isGrave>{report.summary}</Warning>;
  const unread = report.columns.filter(({ meaning, cells }) => meaning === UNREAD && cells);
  return (
    <div>
      <p className="text-fact font-bold">Preview: {report.summary}</p>
      {unread.length > 0 && (
        <p className="mt-1 line-clamp-2 text-small font-bold text-caution">
          Not read: {unread.map(({ heading, letter }) => heading || `column ${letter}`).join(' · ')}
        </p>
      )}
    </div>
  );
}

function Lines(props: { heading: string; lines: string[]; className?: string }): ReactNode {
  if (props.lines.length === 0) return null;
  return (
    <Panel heading={props.heading}>
      <ul className={`divide-y-[0.125rem] divide-ridge text-small *:py-2 ${props.className ?? ''}`}>
        {props.lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </Panel>
  );
}
