import { ChevronDown } from 'lucide-react';
import { use, type ReactNode } from 'react';
import {
  isValue,
  isWithin,
  type Path,
  type SectionSetting,
} from '../../../shared/settings/setting';
import { IsSetup } from './context';
import { useForm } from './form-state';
import { hasOwnPlace, settingsOn, type PlacedSetting } from './setting-places';
import { ListView } from './list-view';
import { DaysView } from './lists/days';
import { HiddenSectionsView } from './lists/hidden-sections';
import { RankingView } from './lists/ranking';
import { KeepButton, SampleMark } from './marks';
import { pages, type PageName, type SettingsPage } from './pages';
import { ValueView } from './value-view';

/** The lists that have a control of their own. */
const listViews: Record<string, () => ReactNode> = {
  hide: HiddenSectionsView,
  'schedule.days': DaysView,
  'rules.ranking': RankingView,
};

/** A page of the form: a card for each section or list, and one for the values between them. */
export function PageView({ page }: { page: PageName }): ReactNode {
  const { panels = [] }: SettingsPage = pages[page];
  const isSetup = use(IsSetup);
  const all = settingsOn(page);
  const cards: PlacedSetting[][] = [];
  for (const placed of all.filter(({ setting }) => !setting.isRare)) {
    const last = cards.at(-1);
    if (isValue(placed.setting) && last?.every(({ setting }) => isValue(setting)))
      last.push(placed);
    else cards.push([placed]);
  }
  return (
    <>
      {cards.map((settings) => (
        <Card key={settings[0]?.path.join()}>
          <Fields settings={settings} />
        </Card>
      ))}
      {panels
        .filter(({ isOnlyInSetup }) => isSetup || !isOnlyInSetup)
        .map(({ heading, body }) => (
          <Card key={heading ?? page}>
            {heading && <h2 className="display text-fact">{heading}</h2>}
            {body}
          </Card>
        ))}
      <RareFields settings={all.filter(({ setting }) => setting.isRare)} isCard />
    </>
  );
}

export function Card({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex flex-col gap-6 rounded-4xl bg-dusk p-8">{children}</div>;
}

function Fields({ settings }: { settings: PlacedSetting[] }): ReactNode {
  return (
    <div className="grid grid-cols-2 items-start gap-x-8 gap-y-6">
      {settings.map((placed) => (
        <SettingView key={placed.path.join()} {...placed} />
      ))}
    </div>
  );
}

function SettingView({ setting, path }: PlacedSetting): ReactNode {
  if (isValue(setting)) return <ValueView setting={setting} path={path} />;
  const key = path.join('.');
  const isTop = path.length === 1;
  const Heading = isTop ? 'h2' : 'h3';
  const OwnView = listViews[key];
  return (
    <section aria-label={setting.label} data-key={key} className="col-span-2 flex flex-col gap-5">
      <header className="flex flex-col gap-2 empty:hidden">
        {/* A card that is named as its page is needs no heading of its own. */}
        {!(isTop && setting.label in pages) && (
          <Heading
            className={`flex items-center gap-3 ${isTop ? 'display text-fact' : 'font-bold text-accent'}`}
          >
            {setting.label} <SampleMark settingKey={key} />
          </Heading>
        )}
        {setting.help && <p className="text-small text-frost">{setting.help}</p>}
      </header>
      {setting.kind === 'section' && <SectionFields setting={setting} path={path} />}
      {setting.kind === 'list' &&
        (OwnView ? (
          <OwnView />
        ) : (
          <ListView setting={setting} path={path} ItemFields={SectionFields} />
        ))}
      {isTop && <KeepButton settingKey={key}>Keep what is marked “sample”</KeepButton>}
    </section>
  );
}

function SectionFields({ setting, path }: { setting: SectionSetting; path: Path }): ReactNode {
  const all = Object.entries(setting.settings)
    .map(([name, each]) => ({ path: [...path, name], setting: each }))
    .filter((placed) => !placed.setting.isHidden && !hasOwnPlace(placed.path))
    // `DaysView` shows the start, since each day has its own start.
    .filter((placed) => placed.path.join('.') !== 'schedule.start');
  return (
    <>
      <Fields settings={all.filter((placed) => !placed.setting.isRare)} />
      <RareFields settings={all.filter((placed) => placed.setting.isRare)} />
    </>
  );
}

/** Rare settings are folded away, unless one of them has a message. */
function RareFields({
  settings,
  isCard,
}: {
  settings: PlacedSetting[];
  isCard?: boolean;
}): ReactNode {
  const { mistakes, warnings } = useForm();
  if (settings.length === 0) return null;
  const hasMessage = [...mistakes, ...warnings].some(({ key }) =>
    settings.some(({ path }) => isWithin(key, path.join('.'))),
  );
  const fields = <Fields settings={settings} />;
  return (
    <details
      className="group"
      ref={(details) => {
        if (details && hasMessage) details.open = true;
      }}
    >
      <summary className="flex min-h-target list-none items-center gap-3 text-small font-bold text-ice">
        <ChevronDown className="size-8 shrink-0 -rotate-90 group-open:rotate-0" />
        More: {settings.map(({ setting }) => setting.label.toLowerCase()).join(', ')}
      </summary>
      {isCard ? <Card>{fields}</Card> : fields}
    </details>
  );
}
