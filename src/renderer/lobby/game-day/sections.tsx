import type { DeskSnapshot } from '../../../shared/desk';
import { titlesOf } from '../../../shared/wording/champions';
import type { LiveContext } from '../../../shared/wording/game-notes';
import { invitingSections } from '../../../shared/wording/sections';
import { needsBoard } from '../../../shared/wording/team-board';
import { yearOf } from '../../../tournament/calendar';
import type { LoopSection } from '../loop/loop-page';
import { Brackets } from './brackets';
import { Champions } from './champions';
import { OnTheIce } from './on-the-ice';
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

/** With a draw, on the days before. The board takes the place of a long schedule. */
export function beforePlay(invitation: LoopSection[], live: LiveContext): LoopSection[] {
  if (!needsBoard(live.day, live.time)) return invitation;
  const board = { id: 'board', body: <TeamBoard live={live} /> };
  return invitation.flatMap((section): LoopSection[] =>
    section.id === 'schedule' ? [board, { ...section, isOnRequest: true }] : [section],
  );
}

const ON_REQUEST_DURING_PLAY = [...invitingSections, 'past-champions', 'towns'];

/** The touch bar has no room for these beside the games. A swipe still reaches them. */
const OFF_THE_BAR_DURING_PLAY = [...invitingSections, 'hero'];

export function duringPlay(invitation: LoopSection[], live: LiveContext): LoopSection[] {
  const hasBoard = needsBoard(live.day, live.time);
  const board: LoopSection = {
    id: 'board',
    recurs: 'alternately',
    body: <TeamBoard live={live} />,
  };
  return [
    { id: 'now', label: 'Now', recurs: 'always', body: <OnTheIce live={live} /> },
    ...(hasBoard ? [board] : []),
    ...champions(live),
    ...onceScored(live, { id: 'results', label: 'Results', body: <Results live={live} /> }),
    ...tables(live),
    ...invitation.map(({ id, label, body }) => ({
      id,
      body,
      label: OFF_THE_BAR_DURING_PLAY.includes(id) ? undefined : label,
      isOnRequest: ON_REQUEST_DURING_PLAY.includes(id) || (id === 'schedule' && hasBoard),
    })),
  ];
}

export function afterPlay(invitation: LoopSection[], live: LiveContext): LoopSection[] {
  const year = yearOf(live.date);
  return [...champions(live), ...onceScored(live, ...tables(live, year)), ...invitation];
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
