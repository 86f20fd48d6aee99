import { setTimeout as sleep } from 'node:timers/promises';
import { test } from '../e2e/support/kiosk';
import { report } from './support/figures';
import { cpuDuring, megabytesOf } from './support/process-tree';
import { bareWindow, scenes } from './support/scenes';

const FRAME_MS = 1000 / 60;

// These three run in the page, through the probe: a debugger would add to what is measured.

function backAtTheTop() {
  return new Promise((resolve) => {
    addEventListener('scroll', () => scrollY === 0 && resolve(true));
  });
}

/** At the speed that would take the page by in one loop's time. */
async function scrollWithoutAStop(loopSeconds: number) {
  const pixelsPerMs = (document.body.scrollHeight - innerHeight) / loopSeconds / 1000;
  const start = performance.now();
  // A pixel a frame at least, or some frames would be free.
  for (let frame = 1, now = start; now - start < 30_000; frame += 1) {
    now = await new Promise<number>(requestAnimationFrame);
    scrollTo(0, Math.max((now - start) * pixelsPerMs, frame));
  }
}

/** The gaps between frames, in each glide of one way round. */
async function gapsInGlides() {
  const gaps = [];
  let last = { top: scrollY, time: 0, wasMoving: false };
  for (let wraps = 0; wraps < 2;) {
    const time = await new Promise<number>(requestAnimationFrame);
    const isMoving = scrollY > last.top;
    if (scrollY === 0 && last.top > 0) wraps += 1;
    else if (wraps === 1 && isMoving && last.wasMoving) gaps.push(time - last.time);
    last = { top: scrollY, time, wasMoving: isMoving };
  }
  return gaps;
}

const call = (task, value?) => `(${task.toString()})(${JSON.stringify(value)})`;

for (const [name, scene] of Object.entries(scenes)) {
  test(`a full loop: ${name}`, async ({ launchUnwatched, tempDir }) => {
    async function bareMegabytes() {
      const bare = await launchUnwatched(bareWindow);
      await bare.untilContent();
      await sleep(20_000);
      const megabytes = megabytesOf(bare.child.pid);
      await bare.close();
      return megabytes;
    }

    const bareBefore = await bareMegabytes();
    const kiosk = await launchUnwatched(scene(tempDir()));
    const { pid } = kiosk.child;
    await kiosk.untilContent();
    await sleep(3000);
    const start = performance.now();
    const looping = await cpuDuring(pid, async () => {
      await kiosk.inPage(call(backAtTheTop));
      await sleep(3000);
    });
    const loopSeconds = (performance.now() - start) / 1000;
    const megabytes = megabytesOf(pid);

    await kiosk.pressKeys('space');
    await sleep(2000);
    // A whole minute, so that the clock's change and the drift are in it.
    const resting = await cpuDuring(pid, () => sleep(60_000));
    const scrolling = await cpuDuring(pid, () =>
      kiosk.inPage(call(scrollWithoutAStop, loopSeconds)),
    );

    kiosk.editContent({ loop: { minSeconds: 1.5, maxSeconds: 1.5 } });
    await kiosk.pressKeys('space');
    const gaps = await kiosk.inPage(call(gapsInGlides));
    const due = gaps.reduce((frames, gap) => frames + Math.max(Math.round(gap / FRAME_MS), 1), 0);
    await kiosk.close();
    const bare = (bareBefore + (await bareMegabytes())) / 2;

    report(
      'Memory, to the bare window',
      megabytes / bare,
      { atMost: name === 'game day' ? 1.2 : 1.18 },
      `${Math.round(megabytes)} MB to ${Math.round(bare)} MB`,
    );
    report(
      'CPU over a loop, to scrolling without a stop',
      looping / scrolling,
      { atMost: 0.05 },
      `${looping.toFixed(1)}% of a core over ${Math.round(loopSeconds)} s, to ${scrolling.toFixed(1)}%`,
    );
    report('CPU while resting, % of a core', resting, { atMost: 2 });
    report(
      'Frames on time in a glide, %',
      (100 * gaps.length) / due,
      { atLeast: 95 },
      `${gaps.length} of ${due}`,
    );
  });
}
