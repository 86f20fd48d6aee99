import type { ReactNode } from 'react';
import { useContent } from '../../input/connection';
import { Unbroken } from '../../ui/unbroken';
import { useLoopState } from '../loop/use-loop';

/** The plate keeps the words readable over the pond's ice. */
const PLATE =
  'rounded-xl bg-night px-3 py-0.5 text-small leading-none text-frost landscape:line-clamp-2';

/** Whose tournament this is, and thanks to one sponsor: the next one on each screenful. */
export function Credits(): ReactNode {
  const { title, sponsors } = useContent();
  const sponsor = sponsors[useLoopState(({ moves }) => moves) % sponsors.length];
  return (
    <>
      <div data-credits className="order-first -ml-3 flex min-w-0 flex-1">
        <p className={`${PLATE} font-bold`}>
          <Unbroken text={title} />
        </p>
      </div>
      <div
        data-credits
        className="-mr-3 flex min-w-0 flex-1 justify-end text-right portrait:empty:hidden"
      >
        {sponsor && (
          <p className={PLATE}>
            Thanks to <bdi className="font-bold text-snow">{sponsor.name}</bdi>
          </p>
        )}
      </div>
    </>
  );
}
