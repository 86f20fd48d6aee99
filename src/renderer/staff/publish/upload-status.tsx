import { CircleCheck, Globe, RefreshCw, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Results } from '../../../shared/commands';
import type { Outcome } from '../../../shared/outcome';
import type { UploadStatus } from '../../../shared/web-host';
import { countOf } from '../../../tournament/names';
import { useOutcome } from '../../input/ask-main';

/** An upload that takes longer than this is told as a delay, though it has not failed. */
const SLOW_SECONDS = 60;

/** The stored host and how its site stands. Polled, so that an upload redraws no other window. */
export function useWebHost(): [
  Outcome<Results['web-host']['status']> | undefined,
  () => Promise<void>,
] {
  return useOutcome({ type: 'web-host', action: { type: 'status' } }, { isPolled: true });
}

export function needsAttention(upload: UploadStatus): boolean {
  if (upload.state !== 'behind') return upload.state === 'unchecked';
  return upload.cause !== null || upload.seconds >= SLOW_SECONDS;
}

export function UploadLine({ upload }: { upload: UploadStatus }): ReactNode {
  if (upload.state === 'unchecked') {
    return (
      <WebsiteAlert>
        No change is waiting for the web site, but its host could not be checked. {upload.cause}
      </WebsiteAlert>
    );
  }
  if (upload.state === 'behind' && needsAttention(upload)) {
    return (
      <WebsiteAlert>
        The web site is {delayText(upload.seconds)} behind.{' '}
        {upload.cause ?? 'The upload is still running.'}
      </WebsiteAlert>
    );
  }
  const { icon: Icon, color, text } = calmLines[upload.state];
  return (
    <output className="flex items-center gap-3 text-small font-bold text-ice">
      <Icon className={`size-8 shrink-0 ${color}`} /> {text}
    </output>
  );
}

const calmLines = {
  'up-to-date': { icon: CircleCheck, color: 'text-go', text: 'The web site is up to date.' },
  behind: { icon: RefreshCw, color: 'text-accent', text: 'The web site is being updated…' },
  rehearsal: {
    icon: TriangleAlert,
    color: 'text-caution',
    text: 'This is a rehearsal, so the web site is not updated.',
  },
};

export function WebsiteAlert({ children }: { children: ReactNode }): ReactNode {
  return (
    <p
      role="alert"
      className="flex items-center gap-5 rounded-3xl bg-caution px-6 py-3 text-small font-bold text-night"
    >
      <Globe className="size-10 shrink-0" /> <span className="min-w-0">{children}</span>
    </p>
  );
}

function delayText(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (minutes < 1) return 'less than a minute';
  if (hours < 2) return countOf(minutes, 'minute');
  return hours < 48 ? countOf(hours, 'hour') : countOf(Math.floor(hours / 24), 'day');
}
