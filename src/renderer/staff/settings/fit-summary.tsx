import type { ReactNode } from 'react';
import { describeFit } from '../../../shared/settings/describe-fit';
import { useForm } from './form-state';

/** What the format comes to. It stays in sight while the page scrolls. */
export function FitSummary(): ReactNode {
  const { fit } = useForm();
  if (!fit) return null;
  return (
    <section
      aria-label="Games and hours"
      aria-live="polite"
      className={`sticky -bottom-4 rounded-3xl border-[0.125rem] bg-night px-8 py-4 text-small ${fit.overrun ? 'border-caution' : 'border-go'}`}
    >
      <p>{describeFit(fit)}</p>
      {fit.overrun && (
        <p className="font-bold text-caution">
          {fit.overrun.cause} {fit.overrun.fix}
        </p>
      )}
    </section>
  );
}
