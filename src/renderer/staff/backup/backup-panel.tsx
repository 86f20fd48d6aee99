import { FolderOpen, HardDriveDownload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { BackupAction, BackupPlace } from '../../../shared/backup';
import type { FoundBackup, RestorePreview } from '../../../shared/backup';
import type { ResultOf } from '../../../shared/commands';
import { Button } from '../../ui/button';
import { askMain, useOutcome } from '../../input/ask-main';
import { BackupList } from './backup-list';
import { RestoreQuestion } from './restore-question';
import { formatMinute, listContents } from './wording';

const statusStyles = { busy: 'bg-ridge', done: 'bg-go text-night', failed: 'bg-stop text-night' };

interface Status {
  kind: keyof typeof statusStyles;
  text: string;
}

/** Backs up and restores, in the Setup window and by touch. */
export function BackupPanel(): ReactNode {
  const [listing, lookAgain] = useOutcome(
    { type: 'backup', action: { type: 'list' } },
    { isPolled: true },
  );
  const [status, setStatus] = useState<Status>();
  const [question, setQuestion] = useState<{ backup: string; preview: RestorePreview }>();
  const isBusy = status?.kind === 'busy';

  /** `onDone` returns what to say, if anything. */
  function run<Action extends BackupAction>(
    action: Action,
    meanwhile: string,
    onDone?: (value: ResultOf<{ type: 'backup'; action: Action }>) => string | void,
  ): void {
    setStatus({ kind: 'busy', text: meanwhile });
    void askMain({ type: 'backup', action }).then(async (answer) => {
      await lookAgain();
      setQuestion(undefined);
      if (!answer.ok) return setStatus({ kind: 'failed', text: answer.message });
      const text = onDone?.(answer.value);
      return setStatus(text ? { kind: 'done', text } : undefined);
    });
  }

  const backUp = ({ path, name }: BackupPlace): void =>
    run({ type: 'back-up', place: path }, 'Backing up. Leave the drive in…', ({ holds }) =>
      [`Backed up to ${name} and checked: ${listContents(holds)}.`, ...holds.warnings].join(' '),
    );
  const inspect = ({ path: backup }: FoundBackup): void =>
    run({ type: 'inspect', backup }, 'Checking the backup…', (preview) =>
      setQuestion({ backup, preview }),
    );
  const restore = (backup: string): void =>
    run(
      { type: 'restore', backup },
      'Restoring. Leave the drive in…',
      ({ madeAt, backup: holds }) =>
        [
          `Restored the backup of ${formatMinute(madeAt)}: ${listContents(holds)}.`,
          ...holds.warnings,
        ].join(' '),
    );

  if (!listing) return <p>Looking for drives…</p>;
  if (!listing.ok) return <StatusLine kind="failed" text={listing.message} />;
  const { places, setAside, canChooseFolder } = listing.value;
  const lists = [
    ...places.map(({ path, name, backups }) => ({ key: path, heading: `On ${name}`, backups })),
    { key: '', heading: 'Set aside on this PC by a restore', backups: setAside },
  ];

  return (
    <div className="flex flex-col gap-6">
      {status && <StatusLine key={status.text} {...status} />}
      {question ? (
        <RestoreQuestion
          preview={question.preview}
          isBusy={isBusy}
          onAnswer={(agreed) => (agreed ? restore(question.backup) : setQuestion(undefined))}
        />
      ) : (
        <>
          <section aria-label="Back up" className="flex flex-col gap-3">
            <h3 className="font-bold text-accent">Back up</h3>
            <p className="text-small text-ice">
              A backup holds the settings, images, login, teams, results and past seasons. Keep it
              safe: it has captains’ contacts.
            </p>
            {places.length === 0 && <p className="font-bold">Plug in a USB drive.</p>}
            {places.map((place) => (
              <Button
                key={place.path}
                tone="primary"
                disabled={isBusy}
                onClick={() => backUp(place)}
              >
                <HardDriveDownload /> <span className="min-w-0">Back up to {place.name}</span>
              </Button>
            ))}
            {canChooseFolder && (
              <Button
                disabled={isBusy}
                onClick={() => run({ type: 'choose-folder' }, 'Choosing a folder…')}
              >
                <FolderOpen /> Choose a folder
              </Button>
            )}
          </section>
          <section aria-label="Restore" className="flex flex-col gap-3">
            <h3 className="font-bold text-accent">Restore</h3>
            <p className="text-small text-ice">
              {lists.some(({ backups }) => backups.length > 0)
                ? 'Choose a backup to see what it holds. Nothing changes until you agree.'
                : `No backup has been found. Plug in the drive that holds one${canChooseFolder ? ', or choose its folder' : ''}.`}
            </p>
            {lists.map(({ key, ...list }) => (
              <BackupList key={key} {...list} isBusy={isBusy} onChoose={inspect} />
            ))}
          </section>
        </>
      )}
    </div>
  );
}

function StatusLine({ kind, text }: Status): ReactNode {
  return (
    <p
      ref={bringIntoView}
      role={kind === 'failed' ? 'alert' : 'status'}
      className={`rounded-2xl px-6 py-3 text-small font-bold ${statusStyles[kind]}`}
    >
      {text}
    </p>
  );
}

/** The backup that was tapped may be far down a long list. */
function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
