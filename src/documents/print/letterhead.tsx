import type { ReactNode } from 'react';
import type { Content } from '../../shared/content';
import { footerWords } from '../../shared/wording/footer';
import type { QrLink } from '../../shared/wording/qr-links';
import { formatDate, formatTime, type WallClock } from '../../tournament/calendar';
import type { IsoDate } from '../../tournament/format';
import type { GameDay } from '../../tournament/game-day';
import type { PageAssets } from '../public-site-data';
import printouts from '../styles/printouts.css?inline';
import sponsorRow from '../styles/sponsor-row.css?inline';
import { Unbroken } from '../unbroken';
import { paperOf, PrintedCode } from './paper';
import { LogoOnWhite, SponsorRow } from './sponsor-row';

/** All that a printout or a handout is made from. */
export interface PrintJob {
  content: Content;
  date: IsoDate;
  day: GameDay;
  printedAt: WallClock;
  assets: PageAssets;
}

/** A whole document in black on white, ready to become a PDF. */
export function printoutOf({ content, assets }: PrintJob, pages: string): string {
  return paperOf(content.title, `${printouts}${sponsorRow}${assets.css}`, pages);
}

interface Props {
  job: PrintJob;
  heading: ReactNode;
  code: QrLink | undefined;
  className?: string;
  children: ReactNode;
}

/** Starts a new page. It says when it was printed, since it may hang beside a later one. */
export function Letterhead({ job, heading, code, className, children }: Props): ReactNode {
  const { content, date, printedAt, assets } = job;
  return (
    <article className={className}>
      <header>
        <LogoOnWhite image={assets.images.logo} />
        <div>
          <hgroup>
            <h1>{heading}</h1>
            <small>
              As of {formatDate(printedAt.date, { dateStyle: 'medium' })},{' '}
              {formatTime(printedAt.time)}
            </small>
          </hgroup>
          <b>
            <Unbroken text={content.title} />
          </b>
          <p>{footerWords({ content, date, slots: job.day.slots }).whenAndWhere}</p>
        </div>
        {code && <PrintedCode {...code} />}
      </header>
      {children}
      <SponsorRow content={content} images={assets.images} />
    </article>
  );
}
