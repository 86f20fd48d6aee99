import type { Ground } from '../shared/art/ground';
import type { Content, ImageName } from '../shared/content';
import type { DeskSnapshot } from '../shared/desk';
import { typedCounts, type RegistrationCounts } from '../shared/registration-counts';
import { titlesOf, type WonTitle } from '../shared/wording/champions';
import { invitesTeams } from '../shared/wording/event-facts';
import { liveProgress } from '../shared/wording/now';
import { plannedProgress } from '../shared/wording/progress';
import { hasRounds } from '../shared/wording/schedule';
import { timeOn, wallClock, type Instant, type WallClock } from '../tournament/calendar';
import type { Division } from '../tournament/division';
import type { IsoDate, TournamentTime } from '../tournament/format';
import { gameDay, type GameDay } from '../tournament/game-day';
import { phaseAt, stateAt, teamDay, type TeamDay } from '../tournament/game-state';
import { placeholderDay } from '../tournament/planning/placeholder-day';
import { announcementOn, lastDayOf, seasonDate } from '../tournament/season-date';
import type { Slot } from '../tournament/timetable';

/** The tournament as the public may know it at one moment: the source of every page and printout. */
export interface PublicSiteData extends Pick<DeskSnapshot, 'calendarIds'> {
  /** The part of every calendar UID that tells this tournament from others. */
  calendarKey: string;
  /** The SEQUENCE of each calendar entry that a QR code holds. */
  calendarSequences?: Record<string, number>;
  content: Content;
  /** The settings' divisions, and any others that still have teams. */
  divisions: Division[];
  date: IsoDate;
  now: Instant;
  written: WallClock;
  /** The time of writing, on the tournament's own clock. */
  time: TournamentTime;
  counts: RegistrationCounts;
  /** Teams may still sign up: see `invitesTeams`. */
  isInviting: boolean;
  announcement: string | null;
  /** The published schedule, or else one with placeholders. */
  slots: Slot[];
  /** False if starts are staggered, when round numbers mean nothing. */
  hasRounds: boolean;
  day: GameDay | null;
  /** The teams in the draw, sorted by name. */
  teams: TeamDay[];
  champions: WonTitle[];
  pastChampions: DeskSnapshot['pastChampions'];
}

export interface SiteImage extends Ground {
  src: string;
  width: number;
  height: number;
}

/** What a page refers to, by file name or as data: URLs. */
export interface PageAssets {
  /** Declares the fonts, and on the site also the art. */
  css: string;
  /** The address of refresh.js, on a page of the site that can change. */
  script?: string;
  images: Partial<Record<ImageName | 'preview' | 'invitation', SiteImage>>;
}

export interface PageProps {
  data: PublicSiteData;
  assets: PageAssets;
}

/** The desk's `staff` facts are left out of the type, so that no page can show them. */
export function publicSiteData(
  content: Content,
  desk: Omit<DeskSnapshot, 'staff'> | null,
  now: Instant,
  folderCalendarKey: string,
): PublicSiteData {
  const written = wallClock(now, content.timeZone);
  const date = seasonDate(desk ?? { draw: null }, content, written.date);
  const time = timeOn(date, written);
  const day = desk?.draw ? gameDay({ ...desk, draw: desk.draw }, content.rules) : null;
  const slots = day?.slots ?? placeholderDay(content.schedule, content.divisions);
  const counts = desk?.counts ?? typedCounts(content);

  const teams = desk?.teams.flatMap(({ id }) => (day && teamDay(day, id, time)) ?? []) ?? [];
  return {
    content,
    date,
    now,
    written,
    time,
    divisions: desk?.divisions ?? content.divisions,
    calendarKey: desk?.calendarKey ?? folderCalendarKey,
    calendarIds: desk?.calendarIds,
    isInviting:
      !(day && phaseAt(day, time).kind === 'finished') &&
      invitesTeams(content, date, written.date, slots, { counts, isDrawn: day !== null }),
    counts,
    announcement: desk && announcementOn(desk, lastDayOf(desk, content, date), written.date),
    slots,
    hasRounds: hasRounds(slots),
    day,
    teams: teams.sort((a, b) => a.standing.name.localeCompare(b.standing.name, 'en-US')),
    pastChampions: desk?.pastChampions ?? [],
    champions: day?.divisions.flatMap(titlesOf) ?? [],
  };
}

/** Whether the lobby has stopped inviting people, by default at the time of writing. */
export function isTournamentOver(data: PublicSiteData, moment = data.written): boolean {
  const { date, day, slots } = data;
  const time = timeOn(date, moment);
  return (day ? liveProgress(day, time, date) : plannedProgress(slots, time, date)).isOver;
}

/** From the start of the first day until the tournament has ended. */
export function isUnderWay(data: PublicSiteData): boolean {
  return data.time >= 0 && !isTournamentOver(data);
}

/** All that the clock alone can change on the site. */
export function clockFacts(data: PublicSiteData, now: Instant): unknown[] {
  const moment = wallClock(now, data.content.timeZone);
  const time = timeOn(data.date, moment);
  const { day } = data;
  const play = day && [phaseAt(day, time).kind, ...day.games.map((game) => stateAt(game, time))];
  return [moment.date, isTournamentOver(data, moment), play];
}
