import { Coffee, Snowflake } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { spanOf } from '../../../shared/wording/dates';
import { pauseText, SCHEDULE } from '../../../shared/wording/schedule';
import { formatTimeRange } from '../../../tournament/calendar';
import { stateAt, type GameState } from '../../../tournament/game-state';
import { countOf } from '../../../tournament/names';
import { lastEnd, roundsOf, type Pause, type Round } from '../../../tournament/timetable';
import type { PageProps, PublicSiteData } from '../../public-site-data';
import { scheduleLists, type ListedRound } from '../../schedule-lists';
import { GameList } from '../game-list';
import { AsOf } from '../freshness';
import { Band, Fold } from '../layout';
import { Glance } from './glance';

/** A longer schedule of placeholders is shown as each day at a glance. */
const MOST_PLACEHOLDERS = 40;

const foldTitles = {
  planned: 'Planned games',
  finished: 'Finished rounds',
  unscored: 'Waiting for scores',
  heldUp: 'Held up',
  later: 'Rounds to come',
};

/** The titles that differ when starts are staggered, and nobody speaks of rounds. */
const staggeredTitles = { ...foldTitles, finished: 'Finished games', later: 'Games to come' };

/** The rounds that are not folded. */
const roundTags = { now: 'Now', next: 'Next' };

type RoundState = keyof typeof foldTitles | keyof typeof roundTags;

export function Schedule({ data }: PageProps): ReactNode {
  const { slots, day, date } = data;
  if (!day && gamesIn(roundsOf(slots)) > MOST_PLACEHOLDERS) return <Glance data={data} />;
  return (
    <Band id="schedule">
      <p className="eyebrow tinted">{SCHEDULE}</p>
      {scheduleLists(slots, date).map(({ header, rounds }) => (
        <div key={header} className="stack">
          <h2 className="part">{header}</h2>
          {roundRuns(rounds, data).map((run, at) => (
            <RoundRun key={at} {...run} data={data} />
          ))}
        </div>
      ))}
      {day && <AsOf />}
    </Band>
  );
}

function gamesIn(rounds: Round[]): number {
  return rounds.flatMap(({ games }) => games).length;
}

interface RoundsInState {
  state: RoundState;
  rounds: ListedRound[];
}

/** Neighboring rounds that are in the same state. */
function roundRuns(rounds: ListedRound[], data: PublicSiteData): RoundsInState[] {
  const runs: RoundsInState[] = [];
  for (const round of rounds) {
    const [state, last] = [roundState(round, data), runs.at(-1)];
    if (last?.state === state) last.rounds.push(round);
    else runs.push({ state, rounds: [round] });
  }
  return runs;
}

function roundState(round: Round, { day, time }: PublicSiteData): RoundState {
  if (!day) return 'planned';
  const games = day.games.filter(({ id }) => round.games.some((listed) => listed.id === id));
  const has = (state: GameState): boolean => games.some((game) => stateAt(game, time) === state);
  if (has('on-ice')) return 'now';
  if (has('awaiting-teams')) return 'heldUp';
  if (!has('to-come')) return has('awaiting-score') ? 'unscored' : 'finished';
  const next = day.games.find((game) => stateAt(game, time) === 'to-come');
  return next?.start === round.start ? 'next' : 'later';
}

function RoundRun({ state, rounds, data }: RoundsInState & { data: PublicSiteData }): ReactNode {
  const isOpen = state === 'now' || state === 'next';
  // A named break at either end stays outside the fold, so that lunch shows while it lasts.
  const outside = [...(rounds[0]?.before ?? []), ...(rounds.at(-1)?.after ?? [])].filter(
    ({ kind }) => !isOpen && kind === 'named',
  );
  const inside = (pauses: Pause[]): Pause[] => pauses.filter((pause) => !outside.includes(pause));
  const cards = rounds.map((round) => (
    <Fragment key={round.start}>
      <Pauses pauses={inside(round.before)} data={data} />
      <RoundCard round={round} tag={isOpen ? roundTags[state] : ''} data={data} />
      <Pauses pauses={inside(round.after)} data={data} />
    </Fragment>
  ));
  if (isOpen) return cards;
  const { start, end } = spanOf(rounds);
  const note = `${formatTimeRange(start, end)} · ${countOf(gamesIn(rounds), 'game')}`;
  return (
    <>
      <Pauses pauses={outside.filter((pause) => pause.start <= start)} data={data} />
      <Fold title={(data.hasRounds ? foldTitles : staggeredTitles)[state]} note={note}>
        {cards}
      </Fold>
      <Pauses pauses={outside.filter((pause) => pause.start > start)} data={data} />
    </>
  );
}

function RoundCard(props: { round: Round; tag: string; data: PublicSiteData }): ReactNode {
  const { round, tag, data } = props;
  return (
    <div className={tag === roundTags.now ? 'card round current' : 'card round'}>
      <h3>
        <span className="display tinted">{formatTimeRange(round.start, lastEnd(round.games))}</span>{' '}
        <span className="eyebrow quiet">
          {data.hasRounds && `Round ${round.number} `}
          {tag && <span className="tag">{tag}</span>}
        </span>
      </h3>
      <GameList games={round.games} data={data} />
    </div>
  );
}

function Pauses({ pauses, data }: { pauses: Pause[]; data: PublicSiteData }): ReactNode {
  return pauses.map((pause, at) => (
    <p key={at} className={`quiet with-icon pause ${pause.kind}`}>
      {pause.kind === 'resurfacing' && <Snowflake />}
      {pause.kind === 'named' && <Coffee />}
      {pauseText(pause, data.content)} · {formatTimeRange(pause.start, pause.end)}
    </p>
  ));
}
