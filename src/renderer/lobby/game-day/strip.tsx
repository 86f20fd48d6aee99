import { Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  liveProgress,
  nowHeading,
  sheetsWords,
  type SheetWords,
} from '../../../shared/wording/now';
import { formatTime } from '../../../tournament/calendar';
import type { Game } from '../../../tournament/game';
import type { GameDay } from '../../../tournament/game-day';
import { useRinkTime } from '../../input/clock';
import { useContent } from '../../input/connection';

interface Props {
  /** Null unless games are being played today. */
  day: GameDay | null;
  notice: string;
}

/** What must not wait for the loop to come round. */
export function Strip({ day, notice }: Props): ReactNode {
  const content = useContent();
  const { today, time } = useRinkTime();
  const sheets = day ? sheetsWords(content, day, time) : [];

  return (
    <aside
      data-strip
      aria-label="Now and next"
      ref={makeRoom}
      className="fixed inset-x-0 top-0 z-10 bg-night px-side pt-[2.25rem] pb-[0.75rem] portrait:pt-[3.75rem]"
    >
      <div className="drifting flex flex-col gap-2 text-small leading-[1.15]">
        <div className="flex items-center gap-6 text-body font-bold">
          <time className="display shrink-0 text-name">{formatTime(today.time)} </time>
          {notice ? (
            <p className="flex flex-1 items-center gap-4 rounded-xl bg-accent px-5 py-1.5 text-night">
              <Megaphone className="size-9 shrink-0" /> {notice}
            </p>
          ) : (
            <p className="text-ice">
              {day && (liveProgress(day, time).headline ?? nowHeading(day, time))}
            </p>
          )}
        </div>
        {day && (
          <ul className={`grid gap-2 ${columnsFor(sheets.length)}`}>
            {sheets.map((sheet) => (
              <Sheet
                key={sheet.sheet}
                {...sheet}
                isNamed={content.schedule.sheetNames.length > 0}
                isBrief={sheets.length > 3}
              />
            ))}
          </ul>
        )}
      </div>
    </aside>
  );
}

function columnsFor(sheets: number): string {
  if (sheets === 1) return '';
  return sheets === 2 || sheets === 4 ? 'landscape:grid-cols-2' : 'landscape:grid-cols-3';
}

interface SheetProps extends SheetWords {
  /** The sheets have names of their own, which take a line. */
  isNamed: boolean;
  /** With two rows of sheets, each gets one game, so that the strip leaves room for the loop. */
  isBrief: boolean;
}

function Sheet(props: SheetProps): ReactNode {
  const { sheet, name, now, idle, hasTrouble, next, isNamed, isBrief } = props;
  const isNowWanted = !isBrief || now || hasTrouble || !next;
  return (
    <li className={`flex overflow-clip rounded-xl bg-dusk ${isNamed ? 'flex-col' : ''}`}>
      <span
        className={`flex items-center bg-ice px-3 text-night ${isNamed ? 'font-bold' : 'display text-fact'}`}
      >
        {isNamed ? name : sheet}{' '}
      </span>
      <div className="grid grid-cols-[max-content_1fr] content-center gap-x-3 px-3 py-1.5">
        {isNowWanted && (
          <>
            <b className="text-accent">Now </b>
            <b>{now ? <Matchup game={now} /> : idle} </b>
          </>
        )}
        {next && !(isBrief && isNowWanted) && (
          <>
            <span className="text-frost">{formatTime(next.start).slice(0, -3)} </span>
            <span className="text-ice">
              <Matchup game={next} />
            </span>
          </>
        )}
      </div>
    </li>
  );
}

function Matchup({ game: { home, away } }: { game: Game }): ReactNode {
  return (
    <>
      <span data-team={home.team ?? undefined}>{home.name}</span> vs{' '}
      <span data-team={away.team ?? undefined}>{away.name}</span>
    </>
  );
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
