import { Clock, Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { holdUpText } from '../../shared/wording/hold-ups';
import { scheduleNews } from '../../tournament/schedule-news';
import { isTournamentOver, type PublicSiteData } from '../public-site-data';
import { Unbroken } from '../unbroken';
import { OwnText } from './linked-text';

interface Props {
  data: PublicSiteData;
  /** A team's page leaves them out: its headline has its own, and others' would change every page. */
  showsHoldUps?: boolean;
}

/** What every page starts with: staff's announcement, and any change of times. */
export function Notices({ data, showsHoldUps }: Props): ReactNode {
  const { announcement, day, time, date } = data;
  const news =
    day && !isTournamentOver(data)
      ? [scheduleNews(day, time, date), showsHoldUps && holdUpText(day, time)]
      : [];
  const newsText = news.filter(Boolean).join(' ');
  if (!announcement && !newsText) return null;
  return (
    <aside aria-label="News">
      {announcement && (
        <div className="notice with-icon">
          <Megaphone /> <OwnText text={announcement} />
        </div>
      )}
      {newsText && (
        <div className="notice delay with-icon">
          <Clock />{' '}
          <p>
            <Unbroken text={newsText} />
          </p>
        </div>
      )}
    </aside>
  );
}
