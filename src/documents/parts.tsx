import { Megaphone } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { divisionMarks } from '../shared/art/division-marks';
import type { HeadingWords } from '../shared/wording/heading';
import { formatDate, formatTime } from '../tournament/calendar';
import type { DivisionId } from '../tournament/division';
import type { PublicSiteData, SiteImage } from './public-site-data';

export function Band({ id, children }: { id: string; children: ReactNode }): ReactNode {
  return (
    <section id={id} className="band">
      {children}
    </section>
  );
}

export function Heading({ eyebrow, heading }: HeadingWords): ReactNode {
  return (
    <header>
      <p className="eyebrow tinted">{eyebrow}</p>
      <h2>{heading}</h2>
    </header>
  );
}

export function Mark({ division }: { division: DivisionId }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 64 64" className={`tinted ${division}`}>
      <use href={`#mark-${division}`} />
    </svg>
  );
}

/** Once in every page that shows a `Mark`. */
export function MarkShapes(): ReactNode {
  return (
    <svg aria-hidden className="unseen">
      <defs>
        {Object.entries(divisionMarks).map(([name, path]) => (
          <path key={name} id={`mark-${name}`} d={path} fill="currentColor" fillRule="evenodd" />
        ))}
      </defs>
    </svg>
  );
}

type PhotoProps = ComponentProps<'img'> & { image: SiteImage | undefined };

/** One of the organizer's images, if there is one. Its size keeps the page still while it loads. */
export function Photo({ image, alt = '', ...rest }: PhotoProps): ReactNode {
  if (!image) return null;
  return <img src={image.src} width={image.width} height={image.height} alt={alt} {...rest} />;
}

export function Announcement({ data }: { data: PublicSiteData }): ReactNode {
  if (!data.announcement) return null;
  return (
    <aside aria-label="Announcement" className="announcement with-icon">
      <Megaphone /> <p>{data.announcement}</p>
    </aside>
  );
}

/** A page may be read long after, so it says when its facts were true and never what is on now. */
export function AsOf({ data: { now, written } }: { data: PublicSiteData }): ReactNode {
  return (
    <p className="quiet">
      As of{' '}
      <time dateTime={new Date(now).toISOString()}>
        {formatDate(written.date, { dateStyle: 'medium' })}, {formatTime(written.time)}
      </time>{' '}
      at the rink
    </p>
  );
}
