import { ArrowLeft } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button';
import { FitSummary } from './fit-summary';
import { FormBody } from './form-body';
import { unsavedIn, useForm, useOpenFile } from './form-state';
import { discard } from './saving';
import { PageMark } from './marks';
import { ConfirmDialog } from './overlay';
import { pageNames, pages, type PageName } from './pages';
import { FormButtons, SaveStatus } from './save-bar';

/** The settings on the kiosk's own screen: a menu of pages, and one page at a time. */
export default function TouchSettings({ onClose }: { onClose: () => void }): ReactNode {
  const [page, setPage] = useState<PageName>();
  const [isLeaving, setLeaving] = useState(false);
  const changed = unsavedIn(useForm());
  useOpenFile();

  function goBack(): void {
    if (page) setPage(undefined);
    else if (changed.length > 0) setLeaving(true);
    else onClose();
  }

  return (
    <>
      {/* Save is up here, where the on-screen keyboard does not move it. */}
      <header className="flex flex-wrap items-center gap-x-8 gap-y-4 px-12 pt-6 pb-4">
        <Button className="shrink-0" onClick={goBack}>
          <ArrowLeft /> {page ? 'Settings' : 'Dashboard'}
        </Button>
        <h1 className="display shrink-0 text-lead portrait:flex-1">{page ?? 'Settings'}</h1>
        <div className="flex flex-1 items-center justify-between gap-6 portrait:basis-full">
          <SaveStatus />
          <FormButtons goTo={setPage} />
        </div>
      </header>
      <div key={page} className="min-h-0 flex-1 scroll-py-12 overflow-y-auto px-12 pt-3 pb-10">
        {page ? (
          <div className="mx-auto flex max-w-[84rem] flex-col gap-6">
            <FormBody page={page} />
          </div>
        ) : (
          <nav className="grid min-h-full auto-rows-fr grid-cols-2 gap-5 landscape:grid-cols-3">
            {pageNames.map((name) => (
              <Tile key={name} name={name} onOpen={() => setPage(name)} />
            ))}
          </nav>
        )}
      </div>
      {page && <FitSummary page={page} />}
      {isLeaving && (
        <ConfirmDialog
          heading="Leave without saving?"
          yes="Leave"
          onYes={() => void discard().then(onClose)}
          onClose={() => setLeaving(false)}
        >
          These changes would be lost: {changed.join(', ')}.
        </ConfirmDialog>
      )}
    </>
  );
}

function Tile({ name, onOpen }: { name: PageName; onOpen: () => void }): ReactNode {
  const { icon: Icon, summary } = pages[name];
  return (
    <div className="relative flex gap-x-7 gap-y-3 rounded-4xl bg-dusk px-8 py-4 landscape:items-center portrait:flex-col portrait:justify-center">
      <Icon className="size-18 shrink-0 text-accent" strokeWidth={1.5} />
      <div>
        <h2 className="display text-name">{name}</h2>
        <p className="mt-2 text-small text-ice">{summary}</p>
      </div>
      <div className="absolute top-4 right-6">
        <PageMark page={name} />
      </div>
      <button
        type="button"
        aria-label={name}
        className="absolute inset-0 rounded-4xl active:bg-snow/10"
        onClick={onOpen}
      />
    </div>
  );
}
