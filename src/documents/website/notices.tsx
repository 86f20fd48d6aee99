import { Clock, Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { holdUpText } from '../../shared/wording/hold-ups';
import { scheduleNews } from '../../tournament/schedule-news';
import { isTournamentOver, type PublicSiteData } from '../public-site-data';
import { OwnText } from './linked-text';

/** What every page starts with: staff's announcement, a delay, and games that are held up. */
export function Notices({ data }: { data: PublicSiteData }): ReactNode {
  const { announcement, day, time, date } = data;
  const news =
    day && !isTournamentOver(data) ? [scheduleNews(day, time, date), holdUpText(day, time)] : [];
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
          <Clock /> <p>{newsText}</p>
        </div>
      )}
    </aside>
  );
}
