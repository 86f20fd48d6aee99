import type { ReactNode } from 'react';
import type { BackupContents, RestorePreview } from '../../../shared/backup';
import { Button } from '../../ui/button';
import { formatMinute } from './wording';

const rows: Record<string, (holds: BackupContents) => string | number> = {
  Tournament: ({ title }) => title ?? 'None',
  Teams: ({ teams }) => teams,
  Results: ({ results }) => results,
  'Past seasons': ({ pastSeasons }) => pastSeasons,
  Images: ({ images }) => images,
  'Last entry at the desk': ({ savedAt }) => (savedAt ? formatMinute(savedAt) : 'None'),
};

interface Props {
  preview: RestorePreview;
  isBusy: boolean;
  onAnswer: (agreed: boolean) => void;
}

/** What the backup holds, beside what it would replace. */
export function RestoreQuestion({ preview, isBusy, onAnswer }: Props): ReactNode {
  const { madeAt, backup, present, newLogin } = preview;
  const losesLater = (present.savedAt ?? '') > (backup.savedAt ?? '');
  const warnings = [
    ...(losesLater ? ['This PC has entries that are later than the backup’s.'] : []),
    ...backup.warnings.map((warning) => `In the backup: ${warning}`),
  ];
  return (
    <section aria-label="Restore this backup?" className="flex flex-col gap-4">
      <h3 className="font-bold text-accent">Restore the backup of {formatMinute(madeAt)}?</h3>
      <table className="w-full table-fixed text-left text-small">
        <thead className="text-ice">
          <tr className="*:pb-2">
            <td aria-hidden />
            <th scope="col">On this PC now</th>
            <th scope="col">In the backup</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(rows).map(([label, valueOf]) => (
            <tr key={label} className="border-t border-ridge align-top *:py-2 *:pr-4">
              <th scope="row" className="font-medium text-ice">
                {label}
              </th>
              <td>{valueOf(present)}</td>
              <td className={valueOf(backup) === valueOf(present) ? '' : 'font-bold text-accent'}>
                {valueOf(backup)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {warnings.map((warning) => (
        <p key={warning} className="text-small font-bold text-caution">
          {warning}
        </p>
      ))}
      <p className="text-small text-ice">
        What is on this PC now is set aside first, and can be restored from this page.{' '}
        {newLogin
          ? `The login becomes ${newLogin}, with its password of that day.`
          : 'The login stays as it is.'}
      </p>
      <div className="flex gap-6 *:flex-1">
        <Button disabled={isBusy} onClick={() => onAnswer(false)}>
          Go back
        </Button>
        <Button tone="danger" disabled={isBusy} onClick={() => onAnswer(true)}>
          Restore
        </Button>
      </div>
    </section>
  );
}
