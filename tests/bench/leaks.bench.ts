import { test } from '../e2e/support/kiosk';
import { untilWhole } from '../e2e/support/landing';
import { report } from './support/figures';
import { scenes } from './support/scenes';

/** Not zero, which would cut: glides and cross-fades must have their chance to leak. */
const spedUp = { minSeconds: 0.001, maxSeconds: 0.001, glideSeconds: 0.001 };

/** Runs in the page. Pauses at the top, so that each count is of the same screen. */
function goRound(times: number) {
  const pressSpace = () => dispatchEvent(new KeyboardEvent('keydown', { key: ' ' }));
  return new Promise((resolve) => {
    let [wraps, last] = [0, scrollY];
    addEventListener('scroll', function count() {
      if (scrollY < last) wraps += 1;
      last = scrollY;
      if (wraps < times) return;
      removeEventListener('scroll', count);
      pressSpace();
      setTimeout(resolve, 1000);
    });
    if (document.body.innerText.includes('PAUSED')) pressSpace();
  });
}

for (const [name, scene] of Object.entries(scenes)) {
  test(`3,000 loops: ${name}`, async ({ launch, tempDir }) => {
    test.slow();
    const size = { width: 640, height: 360 };
    const { page, editContent, log } = await launch({ ...scene(tempDir()), size });
    await untilWhole(page);
    editContent({ loop: spedUp });
    const devtools = await page.context().newCDPSession(page);

    async function countsAfter(loops: number) {
      await page.evaluate(goRound, loops);
      for (let pass = 0; pass < 3; pass += 1) await devtools.send('HeapProfiler.collectGarbage');
      const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
      const { usedSize } = await devtools.send('Runtime.getHeapUsage');
      return { 'JS heap': usedSize, 'DOM nodes': nodes, Listeners: jsEventListeners };
    }

    const early = await countsAfter(10);
    let [loops, late] = [10, early];
    // On the way too, since only the curve tells a leak from code that is being optimized.
    for (const next of [250, 500, 1000, 1500, 2000, 2500, 3000]) {
      [late, loops] = [await countsAfter(next - loops), next];
      console.log(`     JS heap at loop ${loops}: ${late['JS heap']}`);
    }
    const trouble = log().match(/.*(WARN|ERROR).*/g) ?? [];
    report('Stalls', trouble.length, { atMost: 0 }, trouble.join('\n'));
    for (const [what, count] of Object.entries(late)) {
      report(
        `${what}, to loop 10`,
        count / early[what],
        { atMost: 1.05 },
        `${count} to ${early[what]}`,
      );
    }
  });
}
