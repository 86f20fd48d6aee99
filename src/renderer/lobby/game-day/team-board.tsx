import type { ReactNode } from 'react';
import type { LiveContext } from '../../../shared/wording/game-notes';
import {
  BOARD_HEADING,
  boardEyebrow,
  boardRows,
  type BoardRow,
} from '../../../shared/wording/team-board';
import { chunk } from '../../ui/chunk';
import { DivisionMark } from '../../ui/division';
import { Heading, Screenful } from '../loop/screenful';
import { OneSize } from './one-size';
import { RESTS } from './pacing';
import { TagLabel } from './tag-label';

const TEAMS_PER_SCREENFUL = 24;

/** Like an airport's: every team from A to Z, with its next time and sheet. */
export function TeamBoard({ live }: { live: LiveContext }): ReactNode {
  return chunk(boardRows(live), TEAMS_PER_SCREENFUL).map((rows, index) => (
    <Screenful key={index} seconds={RESTS.board} className="gap-4!">
      <Heading eyebrow={boardEyebrow(rows)}>{BOARD_HEADING}</Heading>
      <div className="grid flex-1 gap-x-8 landscape:grid-cols-2 portrait:grid-cols-[1fr_auto_auto] portrait:gap-x-0">
        {chunk(rows, Math.ceil(rows.length / 2)).map((column, at) => (
          <ol
            key={at}
            style={{ gridTemplateRows: `repeat(${Math.ceil(rows.length / 2)}, minmax(auto, 1fr))` }}
            className="grid grid-cols-[1fr_auto_auto] portrait:col-span-3 portrait:grid-cols-subgrid"
          >
            {column.map((row) => (
              <TeamRow key={row.team.standing.team} {...row} />
            ))}
          </ol>
        ))}
      </div>
    </Screenful>
  ));
}

function TeamRow({ team, when, sheet, tag }: BoardRow): ReactNode {
  const { name, team: id } = team.standing;
  return (
    <li
      data-team={id}
      className="col-span-3 mb-1 grid grid-cols-subgrid items-center rounded-xl bg-dusk px-4 text-fact"
    >
      <div className="flex items-center gap-3">
        <DivisionMark division={team.division} className="size-[1em]" />
        <OneSize names={[name]} className="flex-1">
          {name}{' '}
        </OneSize>
        <TagLabel tag={tag} />
      </div>
      {sheet ? (
        <>
          <span className="display pl-5 text-right text-accent">{when} </span>
          <span className="display max-w-[6em] pl-7 text-ice">{sheet} </span>
        </>
      ) : (
        <span className="col-span-2 pl-5 text-right text-small text-frost">{when} </span>
      )}
    </li>
  );
}
