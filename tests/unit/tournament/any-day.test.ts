import { dayOf } from '../../../src/tournament/actions/change';
import { checkFirstPlan } from './mishap-checks';
import { testRandomDays } from './random-days';
import { defaultTournament, randomTournament } from './random-formats';

// Every fourth draw is the default tournament, at some size.
testRandomDays('drawn tournaments', 0, (number) => {
  const turn = Math.floor(number / 4);
  const tugboat = [4, 3, 0, 5, 6, 7, 8, 9, 10, 11, 12][turn % 11];
  const field = { tomcat: 12 - (turn % 10), tugboat, sheets: 1 + ((turn + 2) % 7) };
  const drawn = number % 4 === 0 ? defaultTournament(field) : randomTournament(number);
  checkFirstPlan(dayOf(drawn), drawn.season, drawn.divisions);
  return drawn;
});
