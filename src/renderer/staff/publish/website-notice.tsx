import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSnapshot } from '../../input/connection';

/** Tells staff, for as long as it lasts, that the site in `website.folder` is not up to date. */
export function WebsiteNotice(): ReactNode {
  const { websiteProblem } = useSnapshot();
  if (!websiteProblem) return null;
  return (
    <p
      role="alert"
      className="flex items-center gap-5 rounded-3xl bg-caution px-6 py-3 text-small font-bold text-night"
    >
      <Globe className="size-10 shrink-0" /> {websiteProblem}
    </p>
  );
}
