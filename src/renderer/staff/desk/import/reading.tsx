import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  isOpen,
  meanings,
  UNREAD,
  type ColumnReading,
  type ImportKind,
  type ImportQuestion,
  type ImportReport,
} from '../../../../shared/imports';
import { Button } from '../../../ui/button';
import { Panel } from '../layout';

type OnAsk = (question: ImportQuestion) => void;

/** Questions with their answers so far. A tap on one asks it again. */
export function Answers(props: {
  heading: string;
  questions: ImportQuestion[];
  onAsk: OnAsk;
}): ReactNode {
  if (props.questions.length === 0) return null;
  return (
    <Panel heading={props.heading}>
      {props.questions.map((question) => (
        <ReadingButton
          key={question.id}
          text={question.text}
          detail={
            isOpen(question) && question.otherwise ? `With no answer, ${question.otherwise}.` : ''
          }
          reading={question.options.find(({ isChosen }) => isChosen)?.label}
          onTap={() => props.onAsk(question)}
        />
      ))}
    </Panel>
  );
}

/** What each column is taken for. */
export function Columns(props: {
  report: ImportReport;
  onAsk: OnAsk;
  onForget: () => void;
}): ReactNode {
  const { kind, columns, isRemembered } = props.report;
  if (!kind) return null;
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
          detail={column.cells || '(empty)'}
          reading={column.meaning}
          onTap={() => props.onAsk(questionAbout(column, kind))}
        />
      ))}
      {isRemembered && <Button onClick={props.onForget}>Forget earlier choices</Button>}
    </Panel>
  );
}

function questionAbout(column: ColumnReading, kind: ImportKind): ImportQuestion {
  return {
    id: column.letter,
    text: `What is in ${column.heading ? `“${column.heading}”` : `column ${column.letter}`}?`,
    rows: [column.cells || 'The column is empty.'],
    options: [...meanings[kind], UNREAD].map((meaning) => ({
      label: meaning,
      choices: { columns: [{ column: column.index, meaning }] },
      isChosen: meaning === column.meaning,
    })),
  };
}

/** What the file says, and what that is taken for. With no `reading`, staff have yet to say. */
function ReadingButton(props: {
  text: string;
  detail: string;
  reading?: string;
  onTap: () => void;
}): ReactNode {
  const { text, detail, reading } = props;
  const color = reading && reading !== UNREAD ? 'text-go' : 'text-caution';
  return (
    <Button className="py-2 text-left text-small" onClick={props.onTap}>
      <span className="min-w-0 flex-1">
        <span className="line-clamp-3">{text}</span>{' '}
        <span className="line-clamp-1 font-medium text-ice">{detail}</span>
      </span>{' '}
      <span className={`line-clamp-3 max-w-2/5 shrink-0 text-right ${color}`}>
        {reading ?? 'Answer'}
      </span>
      <ChevronRight />
    </Button>
  );
}
