import type { DeskSnapshot } from '../../../shared/desk';
import { titlesOf } from '../../../shared/wording/champions';
import type { LiveContext } from '../../../shared/wording/game-notes';
import { invitingSections } from '../../../shared/wording/sections';
import { yearOf } from '../../../tournament/calendar';
import type { LoopSection } from '../loop/loop-page';
import { Brackets } from './brackets';
import { Champions } from './champions';
import { OnTheIce } from './on-the-ice';
import { boardWaitSeconds, isEveOrLater, isScheduleLong } from './pacing';
import { PastChampions } from './past-champions';
import { Results } from './results';
import { Standings } from './standings';
import { TeamBoard } from './team-board';

export function withPastChampions(
  invitation: LoopSection[],
  years: DeskSnapshot['pastChampions'],
): LoopSection[] {
  if (years.length === 0) return invitation;
  // The schedule and the details may be hidden.
  const after = invitation.findLastIndex(({ id }) => ['hero', 'details', 'schedule'].includes(id));
  const body = <PastChampions years={years} />;
  return invitation.toSpliced(after + 1, 0, { id: 'past-champions', body });
}

/**
 * With a draw, on the days before. The board takes the place of a long schedule, and on the last
 * day it leads the loop and keeps coming back.
 */
export function beforePlay(invitation: LoopSection[], live: LiveContext): LoopSection[] {
  const isLong = isScheduleLong(live);
  const sections = invitation.map((section) =>
    section.id === 'schedule' ? { ...section, isOnRequest: isLong } : section,
  );
  if (isEveOrLater(live)) return [board(live, boardWaitSeconds(live)), ...sections];
  return sections.flatMap((section) => (section.isOnRequest ? [board(live), section] : section));
}

const ON_REQUEST_DURING_PLAY = [...invitingSections, 'past-champions', 'towns'];

/** The touch bar has no room for these sections beside the games. A swipe still reaches them. */
const OFF_THE_BAR_DURING_PLAY = [...invitingSections, 'hero'];

export function duringPlay(invitation: LoopSection[], live: LiveContext): LoopSection[] {
  const recursWithin = boardWaitSeconds(live);
  const isLong = isScheduleLong(live);
  return [
    { id: 'now', label: 'Now', recursWithin, body: <OnTheIce live={live} /> },
    board(live, recursWithin),
    ...champions(live),
    ...onceScored(live, { id: 'results', label: 'Results', body: <Results live={live} /> }),
    ...tables(live),
    ...invitation.map(({ id, label, body }) => ({
      id,
      body,
      label: OFF_THE_BAR_DURING_PLAY.includes(id) ? undefined : label,
      isOnRequest: ON_REQUEST_DURING_PLAY.includes(id) || (id === 'schedule' && isLong),
    })),
  ];
}

export function afterPlay(invitation: LoopSection[], live: LiveContext): LoopSection[] {
  const year = yearOf(live.date);
  return [...champions(live), ...onceScored(live, ...tables(live, year)), ...invitation];
}

function board(live: LiveContext, recursWithin?: number): LoopSection {
  return { id: 'board', label: 'Next game', recursWithin, body: <TeamBoard live={live} /> };
}

function champions({ day, date }: LiveContext): LoopSection[] {
  const titles = day.divisions.flatMap(titlesOf);
  if (titles.length === 0) return [];
  return [{ id: 'champions', body: <Champions titles={titles} year={yearOf(date)} /> }];
}

/** With no playoffs the brackets have no screenful, so the loop and the bar leave them out. */
function tables(live: LiveContext, year?: number): LoopSection[] {
  const standings = <Standings live={live} year={year} />;
  return [
    ...onceScored(live, { id: 'standings', label: 'Standings', body: standings }),
    { id: 'brackets', label: 'Playoffs', body: <Brackets live={live} year={year} /> },
  ];
}

function onceScored({ day }: LiveContext, ...sections: LoopSection[]): LoopSection[] {
  return day.games.some(({ entered }) => entered) ? sections : [];
}
