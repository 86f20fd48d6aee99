import {
  createContext,
  createElement,
  startTransition,
  use,
  useLayoutEffect,
  useState,
} from 'react';
import type { ReactNode } from 'react';
import type { Bridge } from '../../shared/bridge';
import type { Content } from '../../shared/content';
import { messageOf } from '../../shared/outcome';
import type { Snapshot } from '../../shared/snapshot';
import { askMain } from './ask-main';

declare global {
  interface Window {
    kiosk: Bridge;
  }
}

let latest: Snapshot;
let show: ((snapshot: Snapshot) => void) | undefined;
const reported = new Set<string>();

/** Resolves once there is a snapshot. Nothing renders before that. */
export async function connect(): Promise<void> {
  window.kiosk.subscribe(receive);
  receive(await window.kiosk.getSnapshot());
}

function receive(snapshot: Snapshot): void {
  if (latest && snapshot.revision < latest.revision) return;
  const isUnattended = latest?.login === 'out' && snapshot.login === 'out';
  latest = snapshot;
  // A transition renders in slices, so the loop goes on moving while 300 games are drawn anew.
  if (isUnattended) startTransition(() => show?.(snapshot));
  else show?.(snapshot);
}

const SnapshotContext = createContext<Snapshot | null>(null);

/** Gives the page each snapshot that main sends. */
export function Connected({ children }: { children: ReactNode }): ReactNode {
  const [snapshot, setSnapshot] = useState(latest);
  useLayoutEffect(() => {
    show = setSnapshot;
    show(latest);
  }, []);
  return createElement(SnapshotContext, { value: snapshot }, children);
}

/** The latest snapshot, for code outside React. */
export function currentSnapshot(): Snapshot {
  return latest;
}

export function useSnapshot(): Snapshot {
  const snapshot = use(SnapshotContext);
  if (!snapshot) throw new Error('This component is outside `Connected`.');
  return snapshot;
}

/** How long a visitor may be idle. It is 0 while there is no content. */
export function idleMs(): number {
  return (latest.content?.loop.idleSeconds ?? 0) * 1000;
}

/** The settings. Below `App` they always exist, since it shows another page until they do. */
export function useContent(): Content {
  const { content } = useSnapshot();
  if (!content) throw new Error('There is no content to show.');
  return content;
}

/** Each fault is logged once, however often the loop meets it. */
export function reportError(error: unknown): void {
  const message = ((error instanceof Error && error.stack) || messageOf(error)).slice(0, 4000);
  if (reported.has(message)) return;
  reported.add(message);
  void askMain({ type: 'report-error', message });
}
