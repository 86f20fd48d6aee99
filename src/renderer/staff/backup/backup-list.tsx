import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { FoundBackup } from '../../../shared/backup';
import { Button } from '../../ui/button';
import { formatMinute } from './wording';

const SHOWN_AT_FIRST = 3;

interface Props {
  heading: string;
  backups: FoundBackup[];
  isBusy: boolean;
  onChoose: (backup: FoundBackup) => void;
}

export function BackupList({ heading, backups, isBusy, onChoose }: Props): ReactNode {
  const [showsAll, showAll] = useState(false);
  if (backups.length === 0) return null;
  const shown = showsAll ? backups : backups.slice(0, SHOWN_AT_FIRST);
  return (
    <section aria-label={heading} className="flex flex-col gap-3">
      <h4 className="text-small font-bold text-ice">{heading}</h4>
      {shown.map((backup) => (
        <Button
          key={backup.path}
          className="py-2 text-left"
          disabled={isBusy}
          onClick={() => onChoose(backup)}
        >
          <span className="shrink-0">
            {backup.madeAt ? formatMinute(backup.madeAt) : 'Cannot be read'}
          </span>{' '}
          <span className="min-w-0 flex-1 truncate text-right text-small font-medium">
            {backup.title}
          </span>
          <ChevronRight />
        </Button>
      ))}
      {shown.length < backups.length && (
        <Button onClick={() => showAll(true)}>Show all {backups.length}</Button>
      )}
    </section>
  );
}
