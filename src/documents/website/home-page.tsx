import type { ComponentType, ReactNode } from 'react';
import { footerWords } from '../../shared/wording/footer';
import { shownSections, type SectionId } from '../../shared/wording/sections';
import { hasEnded, type PublicSiteData, type PageProps } from '../public-site-data';
import { StructuredData } from './structured-data';
import { HOME, SitePage, type FileProps } from './page';
import { Announcement } from '../parts';
import { Brackets } from './sections/brackets';
import { Champions, PastChampions } from './sections/champions';
import { Contact } from './sections/contact';
import { Details } from './sections/details';
import { Footer } from './sections/footer';
import { Hero } from './sections/hero';
import { Slides, Sponsors } from './sections/own-pages';
import { Policy } from './sections/policy';
import { Schedule } from './sections/schedule';
import { Standings } from './sections/standings';
import { Teams } from './sections/teams';
import { Towns } from './sections/towns';

interface HomeSection {
  id: string;
  /** Its link in the bar at the top, if it has one. */
  label?: string;
  Body: ComponentType<PageProps>;
}

const bodies: Record<SectionId, HomeSection['Body']> = {
  hero: Hero,
  details: Details,
  schedule: Schedule,
  contact: Contact,
  towns: Towns,
  policy: Policy,
  slides: Slides,
  sponsors: Sponsors,
};

export function HomePage(props: FileProps): ReactNode {
  const { content } = props.data;
  const sections = sectionsOf(props.data);
  const description = `${content.subtitle} · ${footerWords(props.data).whenAndWhere}`;
  return (
    <SitePage {...props} title={content.title} listing={{ file: HOME, description }}>
      <Announcement {...props} />
      <nav aria-label="Sections">
        {sections.map(
          ({ id, label }) =>
            label && (
              <a key={id} href={`#${id}`}>
                {label}
              </a>
            ),
        )}
      </nav>
      <main>
        {sections.map(({ id, Body }) => (
          <Body key={id} {...props} />
        ))}
      </main>
      <Footer {...props} />
      <StructuredData {...props} />
    </SitePage>
  );
}

/** The lobby's sections in the lobby's order, with those of a drawn day set among them. */
function sectionsOf(data: PublicSiteData): HomeSection[] {
  const { written, day, hasResults, champions, pastChampions } = data;
  const only = (condition: unknown, section: HomeSection): HomeSection[] =>
    condition ? [section] : [];
  const after: Partial<Record<SectionId, HomeSection[]>> = {
    hero: [
      ...only(champions.length, { id: 'champions', Body: Champions }),
      ...only(day, { id: 'teams', label: 'Teams', Body: Teams }),
    ],
    schedule: [
      ...only(hasResults, { id: 'standings', label: 'Standings', Body: Standings }),
      ...only(day, { id: 'brackets', label: 'Playoffs', Body: Brackets }),
      ...only(pastChampions.length, { id: 'past-champions', Body: PastChampions }),
    ],
  };
  return shownSections(data, { today: written.date, isOver: hasEnded(data) }).flatMap(
    ({ id, label }) => [
      { id, label: id === 'hero' ? undefined : label, Body: bodies[id] },
      ...(after[id] ?? []),
    ],
  );
}
