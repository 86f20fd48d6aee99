import type { ReactNode } from 'react';
import { Scene } from './scene';

/** A full screen with a few words over the pond. */
export function Notice(props: { heading: string; children?: ReactNode }): ReactNode {
  return (
    <main className="flex min-h-screen overflow-clip">
      <Scene>
        <h1 className="display text-giant">{props.heading}</h1>
        <div className="flex flex-col items-start gap-8">{props.children}</div>
      </Scene>
    </main>
  );
}
