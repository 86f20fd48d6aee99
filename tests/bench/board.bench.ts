import { expect, test } from '../e2e/support/kiosk';
import { boardWait, watchLoop } from '../e2e/support/loop-waits';
import { bigEvent, playedFolder, slidesAndSponsors, tournaments } from '../support/tournaments';
import { report } from './support/figures';

const biggestEvent = tournaments.eightDivisions + slidesAndSponsors;

const cases = [
  [48, 90, 'the evening before', bigEvent, '2027-02-05T19:00'],
  [48, 90, 'at noon', bigEvent, '2027-02-06T12:10'],
  [96, 150, 'the evening before', biggestEvent, '2027-02-18T19:00'],
  [96, 150, 'at noon', biggestEvent, '2027-02-20T12:10'],
] as const;

for (const [teams, atMost, moment, yaml, now] of cases) {
  test(`the wait for one’s own row: ${teams} teams, ${moment}`, async ({ launch, tempDir }) => {
    const { page } = await launch(playedFolder(tempDir(), yaml, now));
    const arrivals = await watchLoop(page, 15);
    const wait = boardWait(arrivals);
    expect(wait.teams).toBe(teams);
    expect(arrivals.map(({ section }) => section)).toEqual(
      expect.arrayContaining(['slides', 'sponsors']),
    );
    report(`Seconds until a team’s row is back, ${teams} teams, ${moment}`, wait.seconds, {
      atMost,
    });
  });
}
