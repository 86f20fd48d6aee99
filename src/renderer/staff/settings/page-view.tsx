import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  isValue,
  type Path,
  type SectionSetting,
  type Setting,
} from '../../../shared/settings/setting';
import { useForm } from './form-state';
import { settingsOn } from './homes';
import { ListView } from './list-view';
import { SampleMark } from './marks';
import { pages, type Page, type PageName } from './pages';
import { ValueView } from './value-view';

type Named = [name: string, setting: Setting];

/** A page of the form: a card for each section or list, and one for the values between them. */
export function PageView({ page }: { page: PageName }): ReactNode {
  const { panel }: Page = pages[page];
  const all = settingsOn(page);
  const cards: Named[][] = [];
  for (const named of all.filter(([, { isRare }]) => !isRare)) {
    const last = cards.at(-1);
    if (isValue(named[1]) && last?.every(([, each]) => isValue(each))) last.push(named);
    else cards.push([named]);
  }
  return (
    <>
      {cards.map((settings) => (
        <Card key={settings[0]?.[0]}>
          <Fields settings={settings} path={[]} />
        </Card>
      ))}
      {panel && (
        <Card>
          {panel.heading && <h2 className="display text-fact">{panel.heading}</h2>}
          {panel.body}
        </Card>
      )}
      <Rare settings={all.filter(([, { isRare }]) => isRare)} path={[]} isCard />
    </>
  );
}

export function Card({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex flex-col gap-6 rounded-4xl bg-dusk p-8">{children}</div>;
}

function Fields({ settings, path }: { settings: Named[]; path: Path }): ReactNode {
  return (
    <div className="grid grid-cols-2 items-start gap-x-8 gap-y-6">
      {settings.map(([name, setting]) => (
        <SettingView key={name} setting={setting} path={[...path, name]} />
      ))}
    </div>
  );
}

function SettingView({ setting, path }: { setting: Setting; path: Path }): ReactNode {
  if (isValue(setting)) return <ValueView setting={setting} path={path} />;
  const Heading = path.length === 1 ? 'h2' : 'h3';
  // A card that is named as its page is needs no heading of its own.
  const isPage = path.length === 1 && setting.label in pages;
  return (
    <section
      aria-label={setting.label}
      data-key={path.join('.')}
      className="col-span-2 flex flex-col gap-5"
    >
      <header className="flex flex-col gap-2 empty:hidden">
        {!isPage && (
          <Heading className={path.length === 1 ? 'display text-fact' : 'font-bold text-accent'}>
            {setting.label}
          </Heading>
        )}
        {setting.help && (
          <p className="text-small text-frost">
            {setting.help} <SampleMark settingKey={path.join('.')} />
          </p>
        )}
      </header>
      {setting.kind === 'list' ? (
        <ListView setting={setting} path={path} Section={SectionFields} />
      ) : (
        <SectionFields setting={setting} path={path} />
      )}
    </section>
  );
}

function SectionFields({ setting, path }: { setting: SectionSetting; path: Path }): ReactNode {
  const all = Object.entries(setting.settings);
  return (
    <>
      <Fields settings={all.filter(([, { isRare }]) => !isRare)} path={path} />
      <Rare settings={all.filter(([, { isRare }]) => isRare)} path={path} />
    </>
  );
}

/** Tucked away, unless one of them has a mistake. */
function Rare({
  settings,
  path,
  isCard,
}: {
  settings: Named[];
  path: Path;
  isCard?: boolean;
}): ReactNode {
  const { mistakes } = useForm();
  if (settings.length === 0) return null;
  const starts = settings.map(([name]) => [...path, name].join('.'));
  const hasMistake = mistakes.some(({ key }) => starts.some((start) => key.startsWith(start)));
  const fields = <Fields settings={settings} path={path} />;
  return (
    <details
      className="group"
      ref={(details) => {
        if (details && hasMistake) details.open = true;
      }}
    >
      <summary className="flex min-h-target list-none items-center gap-3 text-small font-bold text-ice">
        <ChevronDown className="size-8 shrink-0 -rotate-90 group-open:rotate-0" />
        More: {settings.map(([, { label }]) => label.toLowerCase()).join(', ')}
      </summary>
      {isCard ? <Card>{fields}</Card> : fields}
    </details>
  );
}
