import { setTimeout as sleep } from 'node:timers/promises';
import { test } from '../e2e/support/kiosk';
import { report } from './support/figures';
import { cpuDuring, megabytesOf } from './support/process-tree';
import { bareWindow, scenes } from './support/scenes';

const FRAME_MS = 1000 / 60;

// These two run in the page, through the probe: a debugger would add to what is measured.

/** By way of the footer, since on game day the loop also comes back to the top once a minute. */
function backAtTheTop() {
  const footer = document.querySelector('footer');
  const watching = new AbortController();
  let wasAtFooter = false;
  return new Promise((resolve) => {
    const look = () => {
      wasAtFooter ||= footer.offsetTop < scrollY + innerHeight / 2;
      if (wasAtFooter && scrollY === 0) resolve(watching.abort());
    };
    addEventListener('scroll', look, { signal: watching.signal });
  });
}

/** The gaps between frames, in each glide until the loop has gone round. */
async function gapsInGlides(round: Promise<unknown>) {
  const gaps = [];
  const ended = round.then(() => 0);
  const nextFrame = () => Promise.race([ended, new Promise<number>(requestAnimationFrame)]);
  let last = { top: scrollY, time: 0, wasMoving: false };
  for (let time = await nextFrame(); time; time = await nextFrame()) {
    const isMoving = scrollY > last.top;
    if (isMoving && last.wasMoving) gaps.push(time - last.time);
    last = { top: scrollY, time, wasMoving: isMoving };
  }
  return gaps;
}

const call = (task, argument = '') => `(${task.toString()})(${argument})`;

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

    // A run's very first window takes some 30 MB more, which would flatter the ratio.
    await bareMegabytes();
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

    kiosk.editContent({ loop: { minSeconds: 1.5, maxSeconds: 1.5 } });
    await kiosk.pressKeys('space');
    await kiosk.inPage(call(backAtTheTop));
    const gaps = await kiosk.inPage(call(gapsInGlides, call(backAtTheTop)));
    const due = gaps.reduce((frames, gap) => frames + Math.max(Math.round(gap / FRAME_MS), 1), 0);
    await kiosk.close();
    const bare = (bareBefore + (await bareMegabytes())) / 2;

    report(
      'Memory, to the bare window',
      megabytes / bare,
      { atMost: 1.2 },
      `${Math.round(megabytes)} MB to ${Math.round(bare)} MB`,
    );
    report(
      'CPU over a loop, % of a core',
      looping,
      { atMost: 4 },
      `over ${Math.round(loopSeconds)} s`,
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
