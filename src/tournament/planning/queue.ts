import { MIDNIGHT } from '../calendar';
import { dayIndexOf } from '../days';
import type { TournamentTime } from '../format';
import { isSettled, type Game } from '../game';
import { iceDayAt, type IceDay } from '../ice-days';
import type { Delay, GameId } from '../pairings';
import type { Draw, NamedBreak } from '../season';
import { isSetByHand, statedStart } from './bookings';
import { gamesThatFeed, NOTICE_MINUTES } from './conflicts';
import { asStated, minutesAfter, playsInRounds, soonAfter, waitsBefore } from './spacing';

/**
 * How early a replan may start a game.
 * - `stay`: at its present time, so that it moves only if it must.
 * - `move-up`: at its stated time, which is the published or hand-set one plus any delay.
 * - `go-back`: likewise, and a game that is now ahead of its stated time returns to that.
 * - `hurry`: as soon as there is ice.
 */
type Aim = 'stay' | 'move-up' | 'go-back' | 'hurry';

export interface ReplanRequest {
  time: TournamentTime;
  aim: Aim;
  /** Games that were broken off or held up. They are played next. */
  stopped?: GameId[];
  /** Games that need ice again, such as a reinstated team's. Their teams get notice. */
  revived?: GameId[];
  /** The indexes of the days to plan, if not all that are left. Other days keep their games. */
  days?: number[];
  /** Lets a hurry start games before the times that staff set by hand. */
  movesHandSet?: boolean;
}

interface Waiting {
  /** The index of the day that the game or break is on now. */
  day: number;
  earliest: TournamentTime;
  /** The place in the order of play. Lower goes first. */
  order: number;
}

export interface QueuedGame extends Waiting {
  game: Game;
  /** The game where it would best be, for its start and its sheet. */
  wanted: Game;
  feeders: Set<GameId>;
  /** The longest changeover that the game needs before it. */
  longestWait: number;
  /** The game's present time means nothing. */
  hasNoPlace: boolean;
}

export interface QueuedBreak extends Waiting {
  pause: NamedBreak;
}

interface Queue {
  games: QueuedGame[];
  breaks: QueuedBreak[];
  inRounds: boolean;
  /** Each game at the time that the replan takes as its model: the present one, or the stated one. */
  models: Map<GameId, Game>;
}

/** A replan as it proceeds. */
export interface Plan {
  /** What still waits for its time. */
  queue: Queue;
  /** Every game that has its ice. */
  booked: Game[];
  /** The games that this replan has booked. */
  placed: Game[];
  /** Every break that has its time. */
  breaks: NamedBreak[];
  resurfacings: TournamentTime[];
}

/** Added to a place in the order, to put it behind every game that is about to start. */
const AFTER_ALL_DAYS = 1000 * MIDNIGHT;

/** The games and breaks that a replan may move, in their order of play. */
export function queueOf(draw: Draw, games: Game[], ice: IceDay[], request: ReplanRequest): Queue {
  const { time, aim, stopped = [], revived = [], days } = request;
  const notice = minutesAfter(time, NOTICE_MINUTES);
  const isPlanned = (day: number): boolean => days?.includes(day) ?? true;
  const followsStated = aim === 'move-up' || aim === 'go-back';
  // What is about to start goes first, since the teams of any other game need their notice.
  const orderOf = (start: TournamentTime, stated: TournamentTime): number =>
    followsStated && start >= notice ? stated + AFTER_ALL_DAYS : start;

  const open = games.filter((game) => !isSettled(game));
  const again = new Set([...stopped, ...revived]);
  const onIce = games.filter(({ takesIce, id }) => takesIce && !again.has(id));
  const model = aim === 'stay' ? onIce : games.map(asStated);
  const inRounds = playsInRounds(model);
  const waits = waitsBefore(model, inRounds);

  const queued = open.flatMap((game): QueuedGame[] => {
    const { id, start, notBefore } = game;
    const day = iceDayAt(ice, start).index;
    const isToCome = start > time && isPlanned(day);
    if (!isToCome && again.size === 0) return [];
    const feeders = new Set(gamesThatFeed(game, games).map((feeder) => feeder.id));
    // A game may be due by the clock, but it cannot have begun before one that feeds it.
    const mustWait = !isToCome && [...again].some((other) => feeders.has(other));
    if (!again.has(id) && !(game.takesIce && (isToCome || mustWait))) return [];

    const keepsHandSet = isSetByHand(game) && !request.movesHandSet;
    const own = earliestStart(
      { start, stated: notBefore, delay: game.delay },
      keepsHandSet,
      ice,
      aim,
    );
    const called = revived.includes(id) ? notice : Math.min(start, notice);
    return [
      {
        game,
        wanted: followsStated ? asStated(game) : game,
        day,
        feeders,
        earliest: stopped.includes(id) ? soonAfter(time) : Math.max(own, called),
        order: orderOf(start, notBefore),
        longestWait: waits.get(id) ?? Infinity,
        hasNoPlace: again.has(id) || mustWait,
      },
    ];
  });

  const returning = aim === 'go-back' ? (draw.droppedBreaks ?? []) : [];
  const breaks = [...(draw.breaks ?? []), ...returning].flatMap((pause): QueuedBreak[] => {
    const { start, sheet, delay } = pause;
    const stated = statedStart(pause);
    const day = Math.min(dayIndexOf(stated), ice.length - 1);
    if (start <= time || !isPlanned(day)) return [];
    // Whoever has the one sheet expects it at the stated time.
    const own = earliestStart({ start, stated, delay }, sheet !== undefined, ice, aim);
    const earliest = Math.max(own, Math.min(start, notice));
    return [{ pause, day, earliest, order: orderOf(start, stated) }];
  });
  const models = new Map(model.map((game) => [game.id, game]));
  return { games: afterTheirFeeders(queued), breaks: breaks.sort(byOrder), inRounds, models };
}

function earliestStart(
  { start, stated, delay }: { start: TournamentTime; stated: TournamentTime; delay?: Delay },
  keepsStatedTime: boolean,
  ice: IceDay[],
  aim: Aim,
): TournamentTime {
  const day = iceDayAt(ice, start);
  // When the last day is called off, its games come forward to the day that is now the last.
  const isCalledOff = (time: TournamentTime): boolean =>
    dayIndexOf(time) > iceDayAt(ice, time).index;
  const own = isCalledOff(start) && ice[dayIndexOf(start)] ? day.index * MIDNIGHT : start;
  const delayed = delay ? Math.max(stated + delay.minutes, delay.until) : stated;
  switch (aim) {
    case 'stay':
      return own;
    case 'hurry':
      return keepsStatedTime ? Math.min(own, stated) : 0;
    case 'move-up':
      return Math.min(own, delayed);
    case 'go-back':
      return day.isShortened || isCalledOff(delayed) ? Math.min(own, delayed) : delayed;
  }
}

/** A game that comes back may be later than one that it feeds, which must then follow it. */
function afterTheirFeeders(queued: QueuedGame[]): QueuedGame[] {
  const byId = new Map(queued.map((one) => [one.game.id, one]));
  // A game has more feeders than any of its feeders has, so those are settled first.
  for (const one of queued.toSorted((a, b) => a.feeders.size - b.feeders.size)) {
    for (const id of one.feeders) {
      const feeder = byId.get(id);
      if (feeder && feeder.order >= one.order) one.order = feeder.order + 0.001;
    }
  }
  return queued.sort((a, b) => byOrder(a, b) || a.wanted.sheet - b.wanted.sheet);
}

function byOrder(a: Waiting, b: Waiting): number {
  return a.order - b.order;
}
