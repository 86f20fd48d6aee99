import { Hourglass, Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LiveContext } from '../../../shared/wording/game-notes';
import { holdUpText } from '../../../shared/wording/hold-ups';
import { gameTitle } from '../../../shared/wording/games';
import { liveProgress, nowHeading } from '../../../shared/wording/now';
import { MOST_SHEETS_IN_A_ROW, sheetsWords, type SheetWords } from '../../../shared/wording/now';
import { formatTime } from '../../../tournament/calendar';
import { dayIndexOf } from '../../../tournament/days';
import type { Game } from '../../../tournament/game';
import { useRinkTime } from '../../input/clock';
import { Unbroken } from '../../ui/unbroken';
import { useLoopState } from '../loop/use-loop';

interface Props {
  /** Null unless the tournament is being played. */
  live: LiveContext | null;
  notice: string;
}

/** Pinned above the loop: the time, notices, and the games on each sheet. */
export function Strip({ live, notice }: Props): ReactNode {
  const { today } = useRinkTime();
  const holdUp = live && holdUpText(live.day, live.time);
  return (
    <aside
      data-strip
      aria-label="Now and next"
      ref={reserveRoom}
      className="pointer-events-none fixed inset-x-0 top-0 z-10 leading-[1.15]"
    >
      <div className="pointer-events-auto bg-night px-side pt-[2.25rem] pb-[0.375rem] portrait:pt-[3.75rem]">
        {/* As tall as a one-line banner, so that the page is not laid out anew when one comes. */}
        <div className="drifting flex min-h-[3.25rem] items-center gap-6 text-body leading-[1.15] font-bold">
          <time className="display shrink-0 text-name">{formatTime(today.time)} </time>
          <div className="flex flex-1 flex-col gap-2">
            {notice && (
              <p className={`${BANNER} bg-accent`}>
                <Megaphone className="size-9 shrink-0" />{' '}
                <span>
                  <Unbroken text={notice} />
                </span>
              </p>
            )}
            {holdUp && (
              <p data-hold-up className={`${BANNER} bg-stop`}>
                <Hourglass className="size-9 shrink-0" /> {holdUp}
              </p>
            )}
            {live && !notice && !holdUp && <StripHeadline {...live} />}
          </div>
        </div>
      </div>
      {live && live.day.sheets.length <= MOST_SHEETS_IN_A_ROW && <StripSheets live={live} />}
    </aside>
  );
}

const BANNER = 'flex items-center gap-4 rounded-xl px-5 py-1.5 text-night';

/** Hides a part of the strip at the sections that say the same in large letters. */
function useHiddenAt(...sections: string[]): string {
  const section = useLoopState(({ stops, index }) => stops[index]?.section ?? 'now');
  return sections.includes(section) ? 'invisible' : '';
}

function StripHeadline({ day, time, date }: LiveContext): ReactNode {
  return (
    <p className={`text-ice ${useHiddenAt('now')}`}>
      {liveProgress(day, time, date).headline ?? nowHeading(day, time, date)}
    </p>
  );
}

function StripSheets({ live }: { live: LiveContext }): ReactNode {
  const hidden = useHiddenAt('now', 'board');
  const sheets = sheetsWords(live).map((sheet) => {
    const isToday = sheet.next && dayIndexOf(sheet.next.start) === dayIndexOf(live.time);
    return isToday ? sheet : { ...sheet, next: null };
  });
  const isBrief =
    sheets.length === MOST_SHEETS_IN_A_ROW ||
    sheets.some(({ now, next }) => hasLongNames(now) || hasLongNames(next));
  if (sheets.every(({ now, next, heldUp }) => !now && !next && !heldUp)) return null;
  return (
    <div className={`pointer-events-auto bg-night px-side pb-[0.75rem] text-small ${hidden}`}>
      <ul className="drifting grid auto-cols-fr gap-2 landscape:grid-flow-col">
        {sheets.map((sheet) => (
          <StripSheet
            key={sheet.sheet}
            {...sheet}
            isNamed={Boolean(live.content.schedule.sheetNames?.length)}
            isBrief={isBrief}
          />
        ))}
      </ul>
    </div>
  );
}

interface SheetProps extends SheetWords {
  /** The sheets have names of their own, which take a line. */
  isNamed: boolean;
  /** A narrow sheet, or one with long names, gets one game, so that the loop keeps its room. */
  isBrief: boolean;
}

function StripSheet(props: SheetProps): ReactNode {
  const { sheet, name, now, idle, hasTrouble, next, isNamed, isBrief } = props;
  const isNowWanted = !isBrief || now || hasTrouble || !next;
  return (
    <li className={`flex overflow-clip rounded-xl bg-dusk ${isNamed ? 'landscape:flex-col' : ''}`}>
      <span
        className={`flex items-center bg-ice px-3 text-night ${isNamed ? 'shrink-0 font-bold portrait:w-[17rem]' : 'display text-fact'}`}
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

/** Whether a name is too long for one line. */
function hasLongNames(game: Game | null): boolean {
  return game !== null && Math.max(game.home.name.length, game.away.name.length) > 30;
}

/** A line breaks between the teams, unless their names must break anyway. */
function Matchup({ game }: { game: Game }): ReactNode {
  const { home, away } = game;
  // Every cup has a "Winner SF1 vs Winner SF2".
  if (home.isUnknown && away.isUnknown) return gameTitle(game);
  return (
    <>
      <span data-team={home.team ?? undefined}>{home.name}</span>{' '}
      <span data-team={away.team ?? undefined} className={hasLongNames(game) ? '' : 'inline-block'}>
        vs {away.name}
      </span>
    </>
  );
}

/** Every screenful starts below the strip, and On the ice now and the board below its bar, however tall they are. */
function reserveRoom(strip: HTMLElement): () => void {
  const { style } = document.documentElement;
  const parts = { '--spacing-head': strip, '--under-bar': strip.firstElementChild ?? strip };
  const setRoom = (roomFor: (part: Element) => string): void => {
    const before = style.cssText;
    for (const [name, part] of Object.entries(parts)) style.setProperty(name, roomFor(part));
    // The loop lays the page out again, as it does for a smaller screen.
    if (style.cssText !== before) dispatchEvent(new Event('resize'));
  };
  const follow = (): void => setRoom(({ clientHeight }) => `calc(${clientHeight}px + 1rem)`);
  // At once too, so that the first layout is already the right one.
  follow();
  const sizes = new ResizeObserver(follow);
  for (const part of Object.values(parts)) sizes.observe(part);
  return () => {
    sizes.disconnect();
    setRoom(() => '');
  };
}
