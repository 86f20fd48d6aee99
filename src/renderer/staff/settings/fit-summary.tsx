import type { ReactNode } from 'react';
import { describeFit } from '../../../shared/settings/describe-fit';
import { useForm } from './form-state';
import { pages, type PageName, type SettingsPage } from './pages';

/** How many games the format makes and when they end, below the pages that decide it. */
export function FitSummary({ page }: { page: PageName }): ReactNode {
  const { fit, file } = useForm();
  const { showsFit }: SettingsPage = pages[page];
  if (!fit || !showsFit || !file?.draft) return null;
  return (
    <section
      aria-label="Games and hours"
      aria-live="polite"
      className={`shrink-0 border-t-[0.25rem] bg-black/30 px-10 py-4 text-center text-small ${fit.overrun ? 'border-caution' : 'border-go'}`}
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
