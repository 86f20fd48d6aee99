import type { ComponentType, ReactNode } from 'react';
import { footerWords } from '../../shared/wording/footer';
import { shownSections, type SectionId } from '../../shared/wording/sections';
import { phaseAt } from '../../tournament/game-state';
import {
  isTournamentOver,
  isUnderWay,
  type PageProps,
  type PublicSiteData,
} from '../public-site-data';
import games from '../styles/games.css?inline';
import invitation from '../styles/invitation.css?inline';
import { Band, Fold, Heading } from './layout';
import { Notices } from './notices';
import { HOME, SitePage, type FileProps } from './page';
import { Brackets } from './sections/brackets';
import { Champions, PastChampions, Thanks } from './sections/champions';
import { Contact } from './sections/contact';
import { Details } from './sections/details';
import { Footer } from './sections/footer';
import { Hero } from './sections/hero';
import { OnTheIce } from './sections/on-the-ice';
import { Slides, Sponsors } from './sections/own-pages';
import { Policy } from './sections/policy';
import { Schedule } from './sections/schedule';
import { Standings } from './sections/standings';
import { Teams } from './sections/teams';
import { Towns } from './sections/towns';
import { StructuredData } from './structured-data';

interface HomeSection {
  id: string;
  /** The text of the section's link in the bar at the top. Unset, it has no link. */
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

const FOR_ENTRANTS: SectionId[] = ['contact', 'policy'];
const FOLDED_DURING_PLAY: SectionId[] = ['details', 'towns', 'slides'];

export function HomePage(props: FileProps): ReactNode {
  const { data } = props;
  const { title, subtitle } = data.content;
  const sections = sectionsOf(data);
  const description = [subtitle, footerWords(data).whenAndWhere].filter(Boolean).join(' · ');
  const listing = { file: HOME, description };
  return (
    <SitePage {...props} title={title} listing={listing} styles={`${invitation}${games}`}>
      <Notices data={data} showsHoldUps />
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

/** The lobby's sections in the lobby's order. Once there is a draw, the games come first. */
function sectionsOf(data: PublicSiteData): HomeSection[] {
  const { written, day, champions, pastChampions } = data;
  const only = (condition: unknown, section: HomeSection): HomeSection[] =>
    condition ? [section] : [];
  const lobby = shownSections(data, { today: written.date, isOver: isTournamentOver(data) })
    .filter(({ id }) => id !== 'hero' && !(isUnderWay(data) && FOR_ENTRANTS.includes(id)))
    .map((section) => ({ ...section, Body: bodies[section.id] }));
  const isPlaying = day && isUnderWay(data);
  const schedule = lobby.filter(({ id }) => day && id === 'schedule');
  const folded = lobby.filter(({ id }) => isPlaying && FOLDED_DURING_PLAY.includes(id));
  const hasPlayoffs = day?.divisions.some(({ cups }) => cups.length > 0);
  const hasStandings =
    day?.games.some(({ entered }) => entered) && day.divisions.some(({ hasTable }) => hasTable);
  const hasEnded = day && phaseAt(day, data.time).kind === 'finished';
  return [
    { id: 'hero', Body: Hero },
    ...only(isPlaying, { id: 'now', label: 'Now', Body: OnTheIce }),
    ...only(champions.length, { id: 'champions', Body: Champions }),
    ...only(hasEnded && !champions.length, { id: 'thanks', Body: Thanks }),
    ...only(day, { id: 'teams', label: 'Teams', Body: Teams }),
    ...schedule,
    ...only(hasStandings, { id: 'standings', label: 'Standings', Body: Standings }),
    ...only(hasPlayoffs, { id: 'brackets', label: 'Playoffs', Body: Brackets }),
    ...only(folded.length, {
      id: 'more',
      label: 'More',
      Body: (props) => <Folded sections={folded} {...props} />,
    }),
    ...lobby.filter((section) => !schedule.includes(section) && !folded.includes(section)),
    ...only(pastChampions.length, { id: 'past-champions', Body: PastChampions }),
  ];
}

function Folded({ sections, ...props }: PageProps & { sections: HomeSection[] }): ReactNode {
  return (
    <Band id="more">
      <Heading eyebrow="More" heading="About the tournament" />
      {sections.map(({ id, label, Body }) => (
        <Fold key={id} title={label}>
          <Body {...props} />
        </Fold>
      ))}
    </Band>
  );
}
