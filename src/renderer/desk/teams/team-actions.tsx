import type { ReactNode } from 'react';
import { cancellationConsequence } from '../../../tournament/cancellation';
import { isDrawn, type Draw, type Team } from '../../../tournament/season';
import { useRinkTime } from '../../kiosk/clock';
import { useContent } from '../../kiosk/connection';
import { Button } from '../../ui/button';
import { useDesk } from '../context';
import { hasWithdrawn, isReplaceable } from '../../../tournament/dropouts';
import { useGivePlace } from './offer';

interface Props {
  team: Team;
  onReplace: () => void;
}

/** All that can happen to a team besides an edit, each with a line on when to use it. */
export function TeamActions({ team, onReplace }: Props): ReactNode {
  const { facts, run, closeTask } = useDesk();
  const givePlace = useGivePlace(team, closeTask);
  const draw = isDrawn(facts.draw, team.id) ? facts.draw : null;
  return (
    <div className="grid grid-cols-[auto_1fr] items-center gap-x-8 gap-y-4 rounded-4xl bg-dusk p-6">
      {team.status === 'waitlisted' && (
        <Action name="Give it a place" onClick={givePlace}>
          Takes it off the waitlist, if a place is free.
        </Action>
      )}
      {team.status !== 'cancelled' && <Cancel team={team} />}
      {draw ? (
        <DropOut team={team} draw={draw} onReplace={onReplace} />
      ) : (
        <Action
          name="Remove"
          onClick={() => run({ type: 'remove-team', team: team.id }, { onDone: closeTask })}
        >
          For an entry made by mistake.
        </Action>
      )}
    </div>
  );
}

function Cancel({ team }: { team: Team }): ReactNode {
  const { run, closeTask } = useDesk();
  const { cancellation } = useContent();
  const { today, date } = useRinkTime();
  const { text } = cancellationConsequence(team, today.date, date, cancellation);
  return (
    <Action
      name="Cancel entry"
      onClick={() => run({ type: 'cancel-team', team: team.id }, { onDone: closeTask })}
    >
      The team is not coming. <b className="text-caution">{text}</b>
    </Action>
  );
}

function DropOut({ team, draw, onReplace }: Props & { draw: Draw }): ReactNode {
  const { run, closeTask } = useDesk();
  const isOut = hasWithdrawn(draw, team);
  return (
    <>
      {isReplaceable(draw, team) && (
        <Action name="Replace" onClick={onReplace}>
          Another team takes over its games. There is no new draw.
        </Action>
      )}
      {!isOut && (
        <Action
          name="Withdraw"
          onClick={() => run({ type: 'withdraw', team: team.id }, { onDone: closeTask })}
        >
          It came, but cannot go on. No ban is recorded.
        </Action>
      )}
      {isOut && team.status !== 'cancelled' && (
        <Action
          name="Reinstate"
          onClick={() => run({ type: 'reinstate', team: team.id }, { onDone: closeTask })}
        >
          It has withdrawn. This brings it back, with the scores that it had.
        </Action>
      )}
      {team.status === 'cancelled' && (
        <p className="col-span-2 text-ice">
          It has canceled, so its games in the draw are forfeits.
        </p>
      )}
    </>
  );
}

function Action(props: { name: string; onClick: () => void; children: ReactNode }): ReactNode {
  return (
    <>
      <Button onClick={props.onClick}>{props.name}</Button>
      <p className="text-ice">{props.children}</p>
    </>
  );
}
