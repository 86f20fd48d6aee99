import { Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatTime } from '../../tournament/calendar';
import type { Game } from '../../tournament/game';
import type { GameDay } from '../../tournament/game-day';
import { nowAndNext, type SheetNow } from '../../tournament/game-state';
import { scheduleNews } from '../../tournament/schedule-news';
import { useRinkTime } from '../kiosk/clock';

interface Props {
  /** Null unless games are being played today. */
  day: GameDay | null;
  announcement: string | null;
}

/** What must not wait for the loop to come round. */
export function Strip({ day, announcement }: Props): ReactNode {
  const { time } = useRinkTime().today;
  const delay = day && scheduleNews(day, time);
  const notice = [delay, announcement].filter(Boolean).join(' ');
  if (!day && !notice) return null;

  return (
    <aside
      data-strip
      aria-label="Now and next"
      ref={makeRoom}
      className="fixed inset-x-0 top-0 z-10 bg-night px-side pt-[2.25rem] pb-[0.75rem] portrait:pt-[3.75rem]"
    >
      <div className="drifting flex flex-col gap-2 text-small leading-[1.15]">
        {notice && (
          <p className="flex items-center gap-4 rounded-xl bg-accent px-5 py-1.5 text-body font-bold text-night">
            <Megaphone className="size-9 shrink-0" /> {notice}
          </p>
        )}
        {day && (
          <ul className="grid gap-2 landscape:grid-cols-3">
            {nowAndNext(day, time).map((sheet) => (
              <Sheet key={sheet.sheet} {...sheet} />
            ))}
          </ul>
        )}
      </div>
    </aside>
  );
}

function Sheet({ sheet, closed, now, next }: SheetNow): ReactNode {
  return (
    <li className="flex overflow-clip rounded-xl bg-dusk">
      <span className="display flex items-center bg-ice px-3 text-fact text-night">{sheet}</span>
      <div className="grid grid-cols-[max-content_1fr] content-center gap-x-3 px-3 py-1.5">
        <b className="text-accent">Now </b>
        <b>{now ? matchup(now) : closed ? 'Sheet closed' : 'No game on'} </b>
        {next && (
          <>
            <span className="text-frost">{formatTime(next.start).slice(0, -3)} </span>
            <span className="text-ice">{matchup(next)}</span>
          </>
        )}
      </div>
    </li>
  );
}

function matchup({ home, away }: Game): string {
  return `${home.name} vs ${away.name}`;
}

/** Every screenful starts below the strip, however tall its words make it. */
function makeRoom(strip: HTMLElement): () => void {
  const { style } = document.documentElement;
  const setHead = (height: string): void => {
    if (height === style.getPropertyValue('--spacing-head')) return;
    style.setProperty('--spacing-head', height);
    // The loop lays the page out again, as it does for a smaller screen.
    dispatchEvent(new Event('resize'));
  };
  const follow = (): void => setHead(`calc(${strip.offsetHeight}px + 1rem)`);
  // At once too, so that the first layout is already the right one.
  follow();
  const sizes = new ResizeObserver(follow);
  sizes.observe(strip);
  return () => {
    sizes.disconnect();
    setHead('');
  };
}
