import { Search } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { DeskSnapshot } from '../../../shared/desk';
import { liveProgress } from '../../../shared/wording/now';
import { plannedProgress } from '../../../shared/wording/progress';
import { finderWords } from '../../../shared/wording/team-page';
import { gameDay } from '../../../tournament/game-day';
import { scheduleNews } from '../../../tournament/schedule-news';
import { announcementOn } from '../../../tournament/season-date';
import { useRinkTime } from '../../input/clock';
import { useContent } from '../../input/connection';
import { usePlaceholderDay } from '../landing/use-placeholder-day';
import { Footer } from '../landing/footer';
import { useInvitationSections } from '../landing/sections';
import { LoopPage, type LoopSection } from '../loop/loop-page';
import { Button } from '../../ui/button';
import { Credits } from './credits';
import { DrawnSchedule } from './drawn-schedule';
import { isEveOrLater } from './pacing';
import { afterPlay, beforePlay, duringPlay, withPastChampions } from './sections';
import { Strip } from './strip';
import { TeamFinder, useTapOnTeam, type FinderState } from './team-finder';

/** The landing page with the desk on: live counts, then team names, the games, and how they ended. */
export function LiveLanding({ desk }: { desk: DeskSnapshot }): ReactNode {
  const content = useContent();
  const { rules } = content;
  const { today, date, lastDay, time, isGameDay } = useRinkTime();
  const placeholders = usePlaceholderDay();
  const day = useMemo(
    () => desk.draw && gameDay({ ...desk, draw: desk.draw }, rules),
    [desk, rules],
  );
  const [finder, setFinder] = useState<FinderState>(null);
  useTapOnTeam(setFinder);

  const progress = day ? liveProgress(day, time, date) : plannedProgress(placeholders, time, date);
  const live = day && { content, day, date, time };
  const inPlay = time >= 0 && !progress.isOver ? live : null;
  const invitation = useInvitationSections({
    day: day?.slots ?? placeholders,
    progress,
    counts: desk.counts,
    drawn: day,
    schedule: day && <DrawnSchedule day={day} progress={progress} />,
  });
  const sections = (): LoopSection[] => {
    const usual = withPastChampions(invitation, desk.pastChampions);
    if (!live) return usual;
    if (inPlay) return duringPlay(usual, live);
    return progress.isOver ? afterPlay(usual, live) : beforePlay(usual, live);
  };

  const news = day && (isGameDay || inPlay) && scheduleNews(day, time, date);
  const notice = [news, announcementOn(desk, lastDay, today.date)].filter(Boolean).join(' ');
  const findButton = day && (
    <Button onClick={() => setFinder({})}>
      <Search /> {finderWords.title}
    </Button>
  );

  return (
    <LoopPage
      sections={sections()}
      footer={<Footer slots={day?.slots ?? placeholders} isOver={progress.isOver} />}
      pinned={(inPlay || notice) && <Strip live={inPlay} notice={notice} />}
      credits={(live ? isEveOrLater(live) : isGameDay) && <Credits />}
      buttons={findButton}
      cover={live && finder && <TeamFinder live={live} team={finder.team} onFind={setFinder} />}
    />
  );
}
