import { expect, test } from 'vitest';
import { FrameWatchdog } from '../../../../src/main/recovery/frame-watchdog';
import { FaultTimer } from '../../../../src/main/recovery/fault-timer';

const PATIENCE = 3;

/** A PC that has a core to spare, or none. */
function symptomOn(pc: 'quiet' | 'busy') {
  let idleMs = 0;
  return new FaultTimer(() => (idleMs += pc === 'quiet' ? 1000 : 20));
}

function watch(pc: 'quiet' | 'busy' = 'quiet') {
  const page = { draws: true, isLate: false, isWorking: false };
  const done = [];
  let [second, waiting] = [0, []];
  const frames = new FrameWatchdog(
    {
      nextFrame: () => new Promise((resolve) => waiting.push(resolve)),
      report: (trouble) => done.push(`${second}: ${trouble}`),
      restartGraphics: () => done.push(`${second}: graphics`),
      isWorking: () => page.isWorking,
      abandonProcess(trouble) {
        done.push(`${second}: new process, ${trouble}`);
        frames.restart();
      },
      reload(trouble = 'reload') {
        done.push(`${second}: ${trouble}`);
        page.isLate = false;
        frames.restart();
      },
    },
    symptomOn(pc),
  );
  async function pass(seconds: number) {
    for (const end = second + seconds; second < end;) {
      second += 1;
      frames.beat(page.isLate, PATIENCE);
      if (page.draws) for (const resolve of waiting.splice(0)) resolve();
      await Promise.resolve();
    }
  }
  return { page, done, pass };
}

test.each([
  ['quiet', 3],
  ['busy', 20],
] as const)('on a %s PC a symptom is a fault after %i beats in a row', (pc, beats) => {
  const symptom = symptomOn(pc);
  const firstFault = () => Array.from({ length: 30 }, () => symptom.hasLasted(3)).indexOf(true) + 1;
  expect(firstFault()).toBe(beats);
  symptom.clear();
  expect(firstFault()).toBe(beats);
});

test('a loop that stays late is reloaded, and one that catches up is not', async () => {
  const { page, done, pass } = watch();
  for (const seconds of [1, 1, 5]) {
    await pass(10);
    page.isLate = true;
    await pass(seconds);
    page.isLate = false;
  }
  expect(done).toEqual(['34: stopped looping']);
});

test('a loop that is late for want of frames gets new graphics, and keeps its page', async () => {
  const { page, done, pass } = watch();
  Object.assign(page, { draws: false, isLate: true });
  await pass(5);
  Object.assign(page, { draws: true, isLate: false });
  await pass(100);
  expect(done).toEqual(['4: stopped drawing', '4: graphics']);
});

test('frames that never come are logged once, and tried for less and less often', async () => {
  const { page, done, pass } = watch();
  page.draws = false;
  await pass(100);
  expect(done).toEqual([
    '4: stopped drawing',
    '4: graphics',
    '10: reload',
    '23: graphics',
    '47: reload',
    '96: graphics',
  ]);
});

test('a busy PC may take ten seconds over a frame', async () => {
  const { page, done, pass } = watch('busy');
  for (let round = 0; round < 5; round += 1) {
    page.draws = false;
    await pass(10);
    page.draws = true;
    await pass(1);
  }
  expect(done).toEqual([]);
});

test('a page that works and never draws gets a new process, as quickly each time', async () => {
  const { page, done, pass } = watch();
  Object.assign(page, { draws: false, isWorking: true });
  await pass(12);
  expect(done).toEqual([4, 8, 12].map((second) => `${second}: new process, stopped drawing`));
});
