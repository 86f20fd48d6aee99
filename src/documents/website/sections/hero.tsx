import { ArrowDown, CalendarClock, ClipboardPen, MapPin, Search, Wallet } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { fittedSize } from '../../../shared/art/fitted-size';
import { contactWords, deadlineText } from '../../../shared/wording/contact';
import { datesText } from '../../../shared/wording/dates';
import { venueText } from '../../../shared/wording/footer';
import { costStatement, hasPolicy } from '../../../shared/wording/policy';
import { isShown, VIEW_SCHEDULE } from '../../../shared/wording/sections';
import type { PageProps, PublicSiteData } from '../../public-site-data';
import { Scene } from '../../scene';
import { Unbroken } from '../../unbroken';
import { LinkedText, OwnText } from '../linked-text';

/** The title's room on a phone, in pixels. Wider screens scale it up. */
const TITLE_BOX = { width: 358, height: 170, most: 62 };
const SHORT_TITLE_BOX = { width: 358, height: 92, most: 44 };

/** The first screen. From the first day on it is short, so that the games start on that screen too. */
export function Hero({ data, assets }: PageProps): ReactNode {
  const { content, date, slots, day, time } = data;
  const isShort = day !== null && time >= 0;
  const size = fittedSize(content.title, isShort ? SHORT_TITLE_BOX : TITLE_BOX);
  return (
    <section id="hero" className={isShort ? 'short' : undefined}>
      <Scene logo={assets.images.logo} photo={assets.images.heroPhoto}>
        <h1 style={{ '--fitted': size } as CSSProperties}>
          <Unbroken text={content.title} />
        </h1>
        {!isShort && <OwnText text={content.subtitle} className="subtitle" />}
        <p className="display date tinted">{datesText(date, slots)}</p>
        {!isShort && <KeyFacts data={data} />}
        <HeroButtons data={data} />
      </Scene>
    </section>
  );
}

function KeyFacts({ data }: { data: PublicSiteData }): ReactNode {
  const { content, isInviting } = data;
  const { venue, payment } = content;
  const [place, cost, deadline] = [venueText(content), costStatement(payment), deadlineText(data)];
  return (
    <ul className="key-facts">
      {place && (
        <li>
          <MapPin /> {venue.mapLink ? <a href={venue.mapLink}>{place}</a> : place}
        </li>
      )}
      {isInviting && (payment.fee || (isShown(content, 'policy') && hasPolicy(content))) && (
        <li>
          <Wallet />
          <span>
            {cost.lead} <LinkedText text={cost.fact} />
          </span>
        </li>
      )}
      {deadline && (
        <li>
          <CalendarClock /> {deadline}
        </li>
      )}
    </ul>
  );
}

function HeroButtons({ data }: { data: PublicSiteData }): ReactNode {
  const { content, day, isInviting } = data;
  const hasWay = contactWords(data).ways.some(({ kind }) => kind !== 'payment');
  const canRegister = isInviting && hasWay && isShown(content, 'register');
  const tone = (isSecond: unknown): string => (isSecond ? 'button plain' : 'button');
  return (
    <p className="buttons">
      {day && (
        <a href="#teams" className="button">
          <Search /> Find your team
        </a>
      )}
      {canRegister && (
        <a href={content.contact.signUpLink ?? '#contact'} className={tone(day)}>
          <ClipboardPen /> Register
        </a>
      )}
      {isShown(content, 'schedule') && (
        <a href="#schedule" className={tone(day || canRegister)}>
          {VIEW_SCHEDULE} {!day && <ArrowDown />}
        </a>
      )}
    </p>
  );
}
