import type { ReactNode } from 'react';
import { gameTag, timeAndSheet, type LiveContext } from '../../../shared/wording/game-notes';
import { bracketWords, gamesOfCup, isBracketEmpty } from '../../../shared/wording/results';
import type { Cup, DivisionDay } from '../../../tournament/division-day';
import type { Game } from '../../../tournament/game';
import { DivisionMark, useDivisionColor } from '../../ui/division';
import { Heading, Screenful } from '../loop/screenful';
import { GameSides } from './game-sides';
import { RESTS, tablesInLoop } from './pacing';
import { TagLabel } from './tag-label';

/** A screenful has room for this many games above each other. */
const ROWS = 4;

/** A game's place in the drawing. Columns count back from the final, and rows from 0. */
interface Branch {
  game: Game;
  back: number;
  row: number;
  rows: number;
  /** How many of the games that feed it are drawn. */
  lines: number;
}

interface Props {
  live: LiveContext;
  /** Given once the tournament is over. */
  year?: number;
}

export function Brackets(props: Props): ReactNode {
  return props.live.day.divisions.flatMap((division) =>
    division.cups.map((cup, at) => (
      <CupBracket key={`${division.division} ${at}`} {...props} division={division} cup={cup} />
    )),
  );
}

/** With a round of 16, each half of the bracket takes a screenful. */
function CupBracket(props: Props & { division: DivisionDay; cup: Cup }): ReactNode {
  const { live, year, division, cup } = props;
  const color = useDivisionColor()(division.division);
  const { eyebrow, heading } = bracketWords(division, cup, year);
  const games = gamesOfCup(cup);
  const final = games.at(-1);
  if (!final) return null;
  const isInLoop = !isBracketEmpty(cup) && tablesInLoop(live, division, Boolean(year)).brackets;
  const isSplit = cup.bracket.length > 3;
  const drawings = isSplit ? final.feeders.map((id) => ({ ...final, feeders: [id] })) : [final];

  return drawings.map((top, half) => {
    const branches = branchesOf(top, games);
    // Under the final, and joined to nothing.
    const bronze = cup.bronzeGame && { game: cup.bronzeGame, back: 0, row: 3, rows: 1, lines: 0 };
    const columns = Math.max(...branches.map(({ back }) => back)) + 1;
    return (
      <Screenful key={half} isOnRequest={!isInLoop} seconds={RESTS.bracket} className="gap-4!">
        <Heading eyebrow={isSplit ? `${eyebrow}, ${half === 0 ? 'top' : 'bottom'} half` : eyebrow}>
          <span style={color} className="flex items-center gap-5">
            <DivisionMark division={division.division} className="size-[1em]" /> {heading}
          </span>
        </Heading>
        <ol
          style={color}
          className="flex-1 auto-cols-fr grid-rows-4 gap-x-14 landscape:grid portrait:flex portrait:flex-col portrait:justify-center"
        >
          {[...branches.toSorted((a, b) => b.back - a.back), ...(bronze ? [bronze] : [])].map(
            (branch) => (
              <BracketGame key={branch.game.id} {...branch} columns={columns} live={live} />
            ),
          )}
        </ol>
      </Screenful>
    );
  });
}

/** A game, and to its left those that feed it, which share its rows. */
function branchesOf(game: Game, games: Game[], back = 0, row = 0, rows = ROWS): Branch[] {
  const feeders = game.feeders.flatMap((id) => games.find((other) => other.id === id) ?? []);
  const share = rows / feeders.length;
  return [
    { game, back, row, rows, lines: feeders.length },
    ...feeders.flatMap((feeder, at) =>
      branchesOf(feeder, games, back + 1, row + at * share, share),
    ),
  ];
}

const LINE = 'absolute border-current portrait:hidden';

function BracketGame(props: Branch & { columns: number; live: LiveContext }): ReactNode {
  const { game, back, row, rows, lines, columns, live } = props;
  return (
    <li
      data-game={game.id}
      style={{ gridArea: `${row + 1} / ${columns - back} / span ${rows}` }}
      className={`relative flex items-center py-1 ${row === 0 ? 'portrait:not-first:mt-6' : ''}`}
    >
      {lines === 2 && (
        <span
          className={`${LINE} inset-y-1/4 -left-14 w-7 rounded-r-xl border-y-[0.1875rem] border-r-[0.1875rem]`}
        />
      )}
      {lines > 0 && (
        <span
          className={`${LINE} top-1/2 right-full border-t-[0.1875rem] ${lines === 2 ? 'w-7' : 'w-14'}`}
        />
      )}
      <div
        className={`mx-auto max-w-[60rem] min-w-0 flex-1 rounded-2xl bg-dusk px-5 py-1.5 ${game.stage === 'final' ? 'ring-[0.25rem] ring-current' : ''}`}
      >
        <p className="text-small leading-[1.15]">
          <b>{game.label}</b> <span className="text-frost">· {timeAndSheet(live, game)}</span>{' '}
          <TagLabel tag={gameTag(game, live.time)} />
        </p>
        <GameSides game={game} size={columns > 2 ? 'text-name' : 'text-lead'} />
      </div>
    </li>
  );
}
