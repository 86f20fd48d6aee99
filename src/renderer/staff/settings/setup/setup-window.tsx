import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { IsSetup } from '../context';
import { FitSummary } from '../fit-summary';
import { FormBody } from '../form-body';
import { useOpenFile } from '../form-state';
import { settingsOn } from '../setting-places';
import { PageMark } from '../marks';
import { pageNames, pages, type PageName } from '../pages';
import { FormButtons, SaveStatus } from '../save-bar';
import { Checklist } from './checklist';
import { Preview } from './preview';

/** The pages, the form, and the lobby screen as it would be. */
export default function SetupWindow(): ReactNode {
  const [page, setPage] = useState<PageName>('Tournament');
  const [focusedKey, setFocusedKey] = useState('title');
  useOpenFile();

  function goTo(next: PageName): void {
    setPage(next);
    setFocusedKey(settingsOn(next)[0]?.path.join('.') ?? 'title');
  }

  function followFocus({ target }: SyntheticEvent): void {
    const key = (target as Element).closest<HTMLElement>('[data-key]')?.dataset.key;
    if (key) setFocusedKey(key);
  }

  return (
    <IsSetup value>
      <title>Pond Hockey Kiosk Setup</title>
      <div className="grid h-screen grid-cols-[auto_minmax(0,1fr)] grid-rows-[auto_minmax(0,1fr)_auto] min-[1100px]:grid-cols-[auto_minmax(0,10fr)_minmax(0,9fr)] min-[1100px]:grid-rows-[minmax(0,1fr)_auto]">
        <nav
          aria-label="Pages"
          className="row-span-full flex w-[31rem] flex-col gap-1 overflow-y-auto bg-black/30 p-5"
        >
          <p className="eyebrow px-4 pt-4 text-accent">Pond Hockey Kiosk</p>
          <p className="display px-4 pb-6 text-heading">Setup</p>
          {pageNames.map((name) => (
            <PageLink key={name} name={name} isCurrent={name === page} onOpen={() => goTo(name)} />
          ))}
        </nav>
        <main className="flex min-h-0 flex-col">
          <div
            key={page}
            className="flex-1 scroll-py-12 overflow-y-auto p-8 [scrollbar-width:thin]"
          >
            <div className="flex flex-col gap-6" onFocus={followFocus}>
              <h1 className="display px-2 pt-2 text-lead">{page}</h1>
              <FormBody page={page} />
            </div>
          </div>
          <FitSummary page={page} />
        </main>
        <Preview settingKey={focusedKey}>
          <Checklist goTo={goTo} />
        </Preview>
        <footer className="col-start-2 -col-end-1 flex items-center justify-end gap-8 border-t border-ridge bg-dusk px-8 py-5">
          <SaveStatus />
          <FormButtons goTo={goTo} />
        </footer>
      </div>
    </IsSetup>
  );
}

function PageLink({
  name,
  isCurrent,
  onOpen,
}: {
  name: PageName;
  isCurrent: boolean;
  onOpen: () => void;
}): ReactNode {
  const { icon: Icon, summary } = pages[name];
  return (
    <div className="relative flex items-center">
      <button
        type="button"
        title={summary}
        aria-current={isCurrent}
        className="flex min-h-18 flex-1 items-center gap-4 rounded-2xl px-4 text-left font-bold text-ice hover:bg-dusk aria-[current=true]:bg-ridge aria-[current=true]:text-snow"
        onClick={onOpen}
      >
        <Icon className="size-9 shrink-0 text-accent" />
        {name}
      </button>
      <span className="pointer-events-none absolute right-4 flex">
        <PageMark page={name} />
      </span>
    </div>
  );
}
