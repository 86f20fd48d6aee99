import type { DeskSnapshot } from '../../../shared/desk';
import { invitingSections } from '../../../shared/wording/sections';
import type { GameDay } from '../../../tournament/game-day';
import type { LoopSection } from '../loop/loop-page';
import { Brackets } from './brackets';
import { Champions } from './champions';
import { OnTheIce } from './on-the-ice';
import { PastChampions } from './past-champions';
import { Results } from './results';
import { Standings } from './standings';

/** Before the day, and on any day that has no draw. */
export function withPastChampions(
  invitation: LoopSection[],
  years: DeskSnapshot['pastChampions'],
): LoopSection[] {
  if (years.length === 0) return invitation;
  const afterSchedule = invitation.findIndex(({ id }) => id === 'schedule') + 1;
  const body = <PastChampions years={years} />;
  return invitation.toSpliced(afterSchedule, 0, { id: 'past-champions', body });
}

const ON_REQUEST_DURING_PLAY = [...invitingSections, 'past-champions', 'towns'];

/** The touch bar has no room for these beside the games. A swipe still reaches them. */
const OFF_THE_BAR_DURING_PLAY = [...invitingSections, 'hero'];

export function duringPlay(invitation: LoopSection[], day: GameDay): LoopSection[] {
  return [
    { id: 'now', label: 'Now', recurs: 'always', body: <OnTheIce day={day} /> },
    ...champions(day),
    ...onceScored(day, { id: 'results', label: 'Results', body: <Results day={day} /> }),
    ...tables(day),
    ...invitation.map((section) => ({
      ...section,
      label: OFF_THE_BAR_DURING_PLAY.includes(section.id) ? undefined : section.label,
      isOnRequest: ON_REQUEST_DURING_PLAY.includes(section.id),
    })),
  ];
}

export function afterPlay(invitation: LoopSection[], day: GameDay, year: number): LoopSection[] {
  return [...champions(day), ...onceScored(day, ...tables(day, year)), ...invitation];
}

function champions(day: GameDay): LoopSection[] {
  const isCrowned = day.divisions.some(({ champion }) => champion);
  return isCrowned ? [{ id: 'champions', body: <Champions day={day} /> }] : [];
}

function tables(day: GameDay, year?: number): LoopSection[] {
  const standings = <Standings day={day} year={year} />;
  return [
    ...onceScored(day, { id: 'standings', label: 'Standings', body: standings }),
    { id: 'brackets', label: 'Playoffs', body: <Brackets day={day} year={year} /> },
  ];
}

function onceScored({ games }: GameDay, ...sections: LoopSection[]): LoopSection[] {
  return games.some(({ entered }) => entered) ? sections : [];
}
