// The desk's rules with no disk, on one of the test tournaments.
import { dayOf } from '../../../src/tournament/actions/change';
import { decide } from '../../../src/tournament/actions/decide';
import { review, withDatesAndRules } from '../../../src/tournament/actions/review';
import { deskActionSchema } from '../../../src/tournament/actions/schema';
import { addDays } from '../../../src/tournament/calendar';
import { finishPlans } from '../../../src/tournament/planning/finish-plans';
import { Unanswered } from '../../../src/tournament/questions';
import { scheduleNews } from '../../../src/tournament/schedule-news';
import { playedSeason } from '../../support/tournaments';

/** The default tournament, with a full field. */
export const DEFAULT = 'title: Test Classic\ndate: 2027-02-13\ndesk: on\n';

/** "14:05" on the first day, or on a later one, counted from 1. */
export function at(time, day = 1) {
  const [hour, minute] = time.split(':').map(Number);
  return (day - 1) * 1440 + hour * 60 + minute;
}

const drawn = new Map();

/** Drawn, and played to plan until that time. */
export function rinkAt(yaml, time) {
  if (!drawn.has(yaml)) drawn.set(yaml, playedSeason(yaml, '2026-12-01T12:00'));
  const first = drawn.get(yaml);
  const rink = {
    season: first.season,
    time: -1,
    receipt: '',
    situation() {
      const date = addDays(first.tournament, Math.floor(rink.time / 1440));
      const now = { date, time: (rink.time + 1440) % 1440 };
      return { ...first, season: rink.season, time: rink.time, now };
    },
    day: () => dayOf({ ...first, season: rink.season }),
    game: (id) => rink.day().games.find((game) => game.id === id),
    news: () => scheduleNews(rink.day(), rink.time, first.tournament),
    plans: (by) => finishPlans({ ...rink.season, day: rink.day(), time: rink.time }, by),

    /** Gives these answers in turn. Returns the question after them, or else saves. */
    act(action, ...choices) {
      const answers = {};
      for (;;) {
        const [before, sent] = [rink.situation(), deskActionSchema.parse({ ...action, answers })];
        try {
          const { season, what } = review(before, decide(before, sent), sent);
          Object.assign(rink, { season: withDatesAndRules(before, season), receipt: what });
          if (choices.length > 0) throw new Error(`Nothing asked for "${choices[0]}".`);
          return undefined;
        } catch (error) {
          if (!(error instanceof Unanswered)) throw error;
          const { question } = error;
          if (choices.length === 0) return question;
          if (!question.choices[choices[0]]) throw new Error(`Asked instead: ${question.heading}`);
          answers[question.key] = choices.shift();
        }
      }
    },
    /** The same, for an action that must then be saved. */
    must(action, ...choices) {
      const question = rink.act(action, ...choices);
      if (question) throw new Error(`Not answered: ${question.heading}`);
    },
    /** The team that entered earlier wins. */
    scoreOf({ id, home, away }) {
      const rank = ({ team }) => rink.season.teams.findIndex((one) => one.id === team);
      const margin = (side, other) => (rank(side) < rank(other) ? 20 - (rank(side) % 19) : 0);
      return { type: 'score', game: id, home: margin(home, away), away: margin(away, home) };
    },
    /** Sets the clock, and enters each result and toss on time, without going through a review. */
    playUntil(until, isWanted = (_game) => true) {
      rink.time = until;
      for (;;) {
        const { games, divisions } = rink.day();
        const over = games.filter(
          (one) => one.status === 'ready' && one.end <= until && isWanted(one),
        );
        const tosses = divisions.flatMap(({ tossesNeeded }) => tossesNeeded.slice(0, 1));
        if (over.length + tosses.length === 0) return;
        const { draw } = rink.season;
        const results = { ...draw.results };
        for (const game of over) {
          const goals = rink.scoreOf(game);
          const sides = ['home', 'away'].map((side) => ({
            team: game[side].team,
            goals: goals[side],
          }));
          results[game.id] = { sides };
        }
        rink.season = {
          ...rink.season,
          draw: { ...draw, results, tosses: [...draw.tosses, ...tosses] },
        };
      }
    },
  };
  rink.playUntil(time);
  return rink;
}
