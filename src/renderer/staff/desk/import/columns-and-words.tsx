import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { meanings, UNREAD } from '../../../../shared/imports';
import type {
  ColumnReading,
  ImportChoices,
  ImportReport,
  ValueReading,
} from '../../../../shared/imports';
import { Button } from '../../../ui/button';
import { Panel } from '../layout';
import type { OpenChoice } from './picker';

interface Props {
  report: ImportReport;
  choices: ImportChoices;
  onChoose: (choices: ImportChoices) => void;
  onAsk: (choice: OpenChoice) => void;
}

export function hasOpenWord({ values }: ImportReport): boolean {
  return values.some(({ reading }) => reading === null);
}

/** What each column and each word is taken for. Words come first while one is not known. */
export function ColumnsAndWords(props: Props): ReactNode {
  const words = props.report.values.length > 0 && <Words {...props} />;
  return (
    <div className="flex min-w-0 flex-col gap-6">
      {hasOpenWord(props.report) && words}
      <Columns {...props} />
      {!hasOpenWord(props.report) && words}
    </div>
  );
}

function Columns({ report, choices, onChoose, onAsk }: Props): ReactNode {
  const { columns, kind, isRemembered } = report;
  const otherKind = kind === 'teams' ? 'results' : 'teams';
  const afresh = { sheet: choices.sheet, isFresh: true };
  const openPicker = ({
    index,
    letter,
    heading,
    sample,
    meaning,
    isInDoubt,
  }: ColumnReading): void =>
    onAsk({
      heading: `What is in column ${letter}?`,
      subject: heading,
      label: sample ? `It holds “${sample}”, for example.` : 'It is empty.',
      options: [...meanings[kind], UNREAD],
      chosen: isInDoubt ? null : meaning,
      onChoose: (chosen) =>
        onChoose({
          ...choices,
          columns: [...(choices.columns ?? []), { column: index, meaning: chosen }],
        }),
    });
  return (
    <Panel heading="Columns">
      <p className="text-small text-ice">
        Tap one to change what it is taken for.
        {isRemembered && ' Choices from an earlier import are in use.'}
      </p>
      {columns.map((column) => (
        <ReadingButton
          key={column.index}
          text={column.heading || `Column ${column.letter}`}
          detail={column.sample || '(empty)'}
          reading={column.isInDoubt ? null : column.meaning}
          onTap={() => openPicker(column)}
        />
      ))}
      <div className="flex flex-wrap gap-4 text-small *:flex-1">
        <Button onClick={() => onChoose({ ...afresh, kind: otherKind })}>
          Read as {otherKind} instead
        </Button>
        {isRemembered && <Button onClick={() => onChoose(afresh)}>Forget earlier choices</Button>}
      </div>
    </Panel>
  );
}

function Words({ report, choices, onChoose, onAsk }: Props): ReactNode {
  const openPicker = ({ meaning, text, reading, options }: ValueReading): void =>
    onAsk({
      heading: text ? 'What does this mean?' : 'Which division, where the file gives none?',
      subject: text,
      label: meaning,
      options,
      chosen: reading,
      onChoose: (chosen) =>
        onChoose({
          ...choices,
          values: [...(choices.values ?? []), { meaning, text, reading: chosen }],
        }),
    });
  // Such as a column of check numbers or dates, where each is another word.
  const payments = report.values.filter(({ meaning, reading }) => meaning === 'Paid' && !reading);
  const readAll = (reading: string): void =>
    onChoose({
      ...choices,
      values: [
        ...(choices.values ?? []),
        ...payments.map(({ meaning, text }) => ({ meaning, text, reading })),
      ],
    });
  return (
    <Panel heading="Words">
      {payments.length > 2 && (
        <div className="flex gap-3 text-small *:flex-1">
          <Button onClick={() => readAll('yes')}>All {payments.length} mean paid</Button>
          <Button onClick={() => readAll('no')}>All {payments.length} mean unpaid</Button>
        </div>
      )}
      {report.values.map((value) => (
        <ReadingButton
          key={`${value.meaning} ${value.text}`}
          text={value.text || '(empty)'}
          detail={value.meaning}
          reading={value.reading}
          onTap={() => openPicker(value)}
        />
      ))}
    </Panel>
  );
}

/** What the file says, and what that is taken for. With no `reading`, staff have to say. */
function ReadingButton(props: {
  text: string;
  detail: string;
  reading: string | null;
  onTap: () => void;
}): ReactNode {
  const { text, detail, reading } = props;
  const color = reading === UNREAD ? 'text-caution' : 'text-go';
  return (
    <Button
      className="py-2 text-left text-small"
      tone={reading ? 'plain' : 'danger'}
      onClick={props.onTap}
    >
      <span className="min-w-0 flex-1">
        <span className="line-clamp-2">{text}</span>{' '}
        <span className={`line-clamp-1 font-medium ${reading ? 'text-ice' : ''}`}>{detail}</span>
      </span>{' '}
      <span className={`shrink-0 ${reading ? color : ''}`}>{reading ?? 'Choose'}</span>
      <ChevronRight />
    </Button>
  );
}
