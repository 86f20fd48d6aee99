import type { ReactNode } from 'react';
import type { LiveContext } from '../../../shared/wording/game-notes';
import { bracketWords, isBracketEmpty } from '../../../shared/wording/results';
import type { Cup, DivisionDay } from '../../../tournament/division-day';
import type { Game } from '../../../tournament/game';
import { chunk } from '../../ui/chunk';
import { DivisionMark, useDivisionColor } from '../../ui/division';
import { Heading, Screenful } from '../loop/screenful';
import { RESTS, tablesInLoop } from './pacing';
import { PlayoffCard, PlayoffList } from './playoff-list';

/** A screenful has room for this many games above each other. */
const ROWS = 4;

const GAMES_PER_LIST = 6;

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

/** A cup's screenfuls: its bracket, which with a round of 16 comes in halves, or its list of games. */
function CupBracket(props: Props & { division: DivisionDay; cup: Cup }): ReactNode {
  const { live, year, division, cup } = props;
  const color = useDivisionColor()(division.division);
  const { eyebrow, heading } = bracketWords(division, cup, year);
  const isInLoop = !isBracketEmpty(cup) && tablesInLoop(live, division, Boolean(year)).brackets;
  const parts = cup.isBracket
    ? topsOf(cup).map((top) => <Tree key={top.id} top={top} cup={cup} live={live} />)
    : chunk(cup.games, GAMES_PER_LIST).map((games, at) => (
        <PlayoffList key={at} games={games} live={live} />
      ));
  const isHalved = cup.isBracket && parts.length > 1;

  return parts.map((part, at) => (
    <Screenful key={at} isOnRequest={!isInLoop} seconds={RESTS.bracket} className="gap-4!">
      <Heading eyebrow={isHalved ? `${eyebrow}, ${at === 0 ? 'top' : 'bottom'} half` : eyebrow}>
        <span style={color} className="flex items-center gap-5">
          <DivisionMark division={division.division} className="size-[1em]" /> {heading}
        </span>
      </Heading>
      <div style={color} className="contents">
        {part}
      </div>
    </Screenful>
  ));
}

/** The final, or for a bracket in halves the final twice, each with one of its semifinals. */
function topsOf({ bracket }: Cup): Game[] {
  const finals = bracket.at(-1)?.games ?? [];
  if (bracket.length <= 3) return finals;
  return finals.flatMap((final) => final.feeders.map((id) => ({ ...final, feeders: [id] })));
}

function Tree({ top, cup, live }: { top: Game; cup: Cup; live: LiveContext }): ReactNode {
  const branches = branchesOf(top, cup.games).sort((a, b) => b.back - a.back);
  const columns = Math.max(...branches.map(({ back }) => back)) + 1;
  // The bronze game stands under the final, and is joined to nothing.
  if (cup.bronzeGame) branches.push({ game: cup.bronzeGame, back: 0, row: 3, rows: 1, lines: 0 });
  return (
    <ol className="flex-1 auto-cols-fr grid-rows-4 gap-x-14 landscape:grid portrait:flex portrait:flex-col portrait:justify-center">
      {branches.map((branch) => (
        <BracketGame key={branch.game.id} {...branch} columns={columns} live={live} />
      ))}
    </ol>
  );
}

/** A game, and to its left the games that feed it, which share its rows. */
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
      <PlayoffCard game={game} live={live} size={columns > 2 ? 'text-name' : 'text-lead'} />
    </li>
  );
}
