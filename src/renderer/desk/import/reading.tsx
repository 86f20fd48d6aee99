import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  UNREAD,
  type ColumnReading,
  type ImportReport,
  type ValueReading,
} from '../../../shared/imports';
import { Button } from '../../ui/button';
import { Panel } from '../layout';

export function Columns(props: {
  report: ImportReport;
  onTap: (column: ColumnReading) => void;
  onSwitchKind: () => void;
  onForget: () => void;
}): ReactNode {
  const { columns, kind, isRemembered } = props.report;
  const unread = columns.filter(
    ({ meaning, isInDoubt }) => meaning === UNREAD && !isInDoubt,
  ).length;
  return (
    <Panel heading="Columns">
      <p className="text-small text-ice">
        {unread > 0 && (
          <b className="text-caution">
            {unread} of {columns.length} not read.{' '}
          </b>
        )}
        Tap one to change what it is taken for.
        {isRemembered && ' Choices from an earlier import are in use.'}
      </p>
      {columns.map((column) => (
        <Reading
          key={column.index}
          text={column.heading || `Column ${column.letter}`}
          detail={column.sample || 'empty'}
          reading={column.isInDoubt ? null : column.meaning}
          onTap={() => props.onTap(column)}
        />
      ))}
      <div className="flex flex-wrap gap-4 text-small *:flex-1">
        <Button onClick={props.onSwitchKind}>
          Read as {kind === 'teams' ? 'results' : 'teams'} instead
        </Button>
        {isRemembered && <Button onClick={props.onForget}>Forget earlier choices</Button>}
      </div>
    </Panel>
  );
}

export function Values(props: {
  values: ValueReading[];
  onTap: (value: ValueReading) => void;
}): ReactNode {
  if (props.values.length === 0) return null;
  return (
    <Panel heading="Words">
      {props.values.map((value) => (
        <Reading
          key={`${value.meaning} ${value.text}`}
          text={value.text || 'None given'}
          detail={value.meaning}
          reading={value.reading}
          onTap={() => props.onTap(value)}
        />
      ))}
    </Panel>
  );
}

/** What the file says, and what that is taken for. With no `reading`, staff have to say. */
function Reading(props: {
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
