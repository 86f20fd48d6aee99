import { useState, type ReactNode } from 'react';
import {
  isOpen,
  type ImportChoices,
  type ImportQuestion,
  type ImportReport,
} from '../../../../shared/imports';
import { useDesk } from '../context';
import { Overview } from './overview';
import { QuestionScreen } from './question';

/** The choices so far, and what main says that the import would do with them. */
interface Step {
  choices: ImportChoices;
  report: ImportReport;
}

/** Asks each open question in turn, and then shows the preview. Main reads the file again at each answer. */
export function ImportPreview(props: {
  path: string;
  name: string;
  report: ImportReport;
}): ReactNode {
  const { run, tell, closeTask } = useDesk();
  const first: Step = { choices: {}, report: props.report };
  const [steps, setSteps] = useState([first]);
  const [skipped, setSkipped] = useState<string[]>([]);
  const [reopened, setReopened] = useState<ImportQuestion>();
  const { choices, report } = steps.at(-1) ?? first;
  const file = props.path;
  const heading = `Import ${props.name}`;

  function choose(more: ImportChoices): void {
    const next = withChoices(choices, more);
    const onDone = (fresh: ImportReport): void => {
      setSteps([...steps, { choices: next, report: fresh }]);
      setReopened(undefined);
    };
    run({ type: 'preview-import', file, choices: next }, { onDone });
  }

  function save(verb: string): void {
    const onDone = (done: ImportReport): void => {
      closeTask();
      tell(verb, done.summary, ...done.warnings.slice(report.warnings.length));
    };
    run({ type: 'import', file, choices, fingerprint: report.fingerprint }, { onDone });
  }

  if (reopened) {
    const onBack = (): void => setReopened(undefined);
    return (
      <QuestionScreen heading={heading} question={reopened} onAnswer={choose} onBack={onBack} />
    );
  }
  const open = report.questions.filter(isOpen);
  const question = open.find(({ id }) => !skipped.includes(id));
  if (question) {
    return (
      <QuestionScreen
        key={question.id}
        heading={heading}
        question={question}
        onAnswer={choose}
        onBack={() => (steps.length > 1 ? setSteps(steps.slice(0, -1)) : closeTask())}
        onSkip={() => setSkipped(open.map(({ id }) => id))}
      />
    );
  }
  return (
    <Overview
      heading={heading}
      report={report}
      hasChoices={steps.length > 1}
      onChoose={choose}
      onAsk={setReopened}
      onSave={save}
    />
  );
}

function withChoices(old: ImportChoices, more: ImportChoices): ImportChoices {
  // What was said of one worksheet does not hold for another.
  if (more.sheet !== undefined) return more;
  if (more.isFresh) return { ...more, sheet: old.sheet };
  return {
    ...old,
    ...(more.kind && { times: undefined }),
    ...more,
    columns: [...(old.columns ?? []), ...(more.columns ?? [])],
    decisions: [...(old.decisions ?? []), ...(more.decisions ?? [])],
  };
}
