import { Search } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { DeskSnapshot } from '../../../shared/desk';
import { liveProgress } from '../../../shared/wording/now';
import { plannedProgress } from '../../../shared/wording/progress';
import { finderWords } from '../../../shared/wording/team-page';
import { yearOf } from '../../../tournament/calendar';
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
import { DrawnSchedule } from './drawn-schedule';
import { afterPlay, duringPlay, withPastChampions } from './sections';
import { Strip } from './strip';
import { TeamFinder, useTapOnTeam, type Finding } from './team-finder';

/** The landing page with the desk on: live counts, then team names, the games, and how they ended. */
export function LiveLanding({ desk }: { desk: DeskSnapshot }): ReactNode {
  const { rules } = useContent();
  const { today, date, lastDay, time, isGameDay } = useRinkTime();
  const placeholders = usePlaceholderDay();
  const day = useMemo(
    () => desk.draw && gameDay({ ...desk, draw: desk.draw }, rules),
    [desk, rules],
  );
  const [finding, setFinding] = useState<Finding>(null);
  useTapOnTeam(setFinding);

  const progress = day ? liveProgress(day, time) : plannedProgress(placeholders, time, date);
  const inPlay = time >= 0 && !progress.isOver ? day : null;
  const invitation = useInvitationSections({
    day: day?.slots ?? placeholders,
    progress,
    counts: desk.counts,
    drawn: day,
    schedule: day && <DrawnSchedule day={day} progress={progress} />,
  });
  const sections = (): LoopSection[] => {
    const standing = withPastChampions(invitation, desk.pastChampions);
    if (inPlay) return duringPlay(standing, inPlay);
    return day && progress.isOver ? afterPlay(standing, day, yearOf(date)) : standing;
  };

  const news = day && (isGameDay || inPlay) && scheduleNews(day, time, date);
  const notice = [news, announcementOn(desk, lastDay, today.date)].filter(Boolean).join(' ');
  const findButton = day && (
    <Button onClick={() => setFinding({})}>
      <Search /> {finderWords.title}
    </Button>
  );

  return (
    <LoopPage
      sections={sections()}
      footer={<Footer slots={day?.slots ?? placeholders} isOver={progress.isOver} />}
      pinned={(inPlay || notice) && <Strip day={inPlay} notice={notice} />}
      buttons={findButton}
      cover={day && finding && <TeamFinder day={day} finding={finding} onFind={setFinding} />}
    />
  );
}
