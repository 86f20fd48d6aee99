import type { ReactNode } from 'react';
import { HomeLink } from '../../ui/home-link';
import { Scene } from '../../ui/scene';

interface Props {
  heading: string;
  note: string;
  onSubmit: (typed: (name: string) => string) => Promise<void>;
  children: ReactNode;
}

/** The layout of both forms that ask for an address and a password. */
export function CredentialsForm({ heading, note, onSubmit, children }: Props): ReactNode {
  return (
    <div className="relative flex flex-1 gap-12 px-side pt-26 pb-4 landscape:items-center portrait:flex-col portrait:justify-center">
      <Backdrop />
      <div className="flex flex-col items-start gap-6 rounded-4xl bg-night/70 p-8 landscape:flex-1">
        <h1 className="display text-poster">{heading}</h1>
        <p>{note}</p>
        <HomeLink />
      </div>
      <form
        className="flex flex-col gap-4 rounded-4xl bg-night p-8 landscape:flex-1"
        onSubmit={(event) => {
          event.preventDefault();
          const fields = new FormData(event.currentTarget);
          void onSubmit((name) => fields.get(name) as string);
        }}
      >
        {children}
      </form>
    </div>
  );
}

/** The pond behind its positioned parent, whose text must be on plates. */
function Backdrop(): ReactNode {
  return (
    <div className="absolute inset-0 -z-10 flex overflow-clip">
      <Scene />
    </div>
  );
}
