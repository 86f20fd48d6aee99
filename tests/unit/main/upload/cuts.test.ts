import { describe, expect, test } from 'vitest';
import { canRunHosts, protocols } from '../../../support/web-host/web-host';
import { asOnHost, siteWith, storedAccount, keepCacheApart } from './support';

keepCacheApart();

// From one to the other, files are added, changed and removed.
const sites = [siteWith(), siteWith({ score: 1, teams: [1, 3], photo: 'pond' })];
const [first, second] = sites.map(asOnHost);

function expectWholePages(onHost, wanted) {
  for (const [name, text] of Object.entries(onHost)) {
    if (!name.includes('.tmp-')) expect([first[name], second[name]], name).toContain(text);
  }
  expect(Object.keys(onHost)).toEqual(expect.arrayContaining(['index.html', 'latest.json']));
  // Phones are told of the new site only once all of it is there.
  if (onHost['latest.json'] === wanted['latest.json']) expect(onHost).toMatchObject(wanted);
}

/** Cuts at the first piece of traffic, then at the second, and so on until an upload gets through. */
async function cutAtEveryStep(protocol, counts, cut) {
  const { server, link, uploadOnce } = await storedAccount(protocol);
  // The link that mends keeps its login, which saves most of the test's time.
  const mender = link();
  await uploadOnce(sites[0]);
  let [step, shown] = [0, 0];
  for (let wasCut = true; wasCut; step += 1) {
    let seen = 0;
    wasCut = false;
    server.line.onPiece = (piece) => {
      if (!counts(piece) || seen++ !== step) return;
      wasCut = true;
      cut(piece, server.line);
    };
    await uploadOnce(sites[1 - shown]).catch((error) => {
      expect(error.message, `step ${step}`).toMatch(/The connection to .* broke/);
    });
    server.line.onPiece = () => {};
    expectWholePages(server.files(), asOnHost(sites[1 - shown]));

    // Every other time the change is undone, as when staff take a score back.
    if (step % 2 === 0) shown = 1 - shown;
    await mender.upload(async () => sites[shown]);
    expect(server.files(), `step ${step}`).toEqual(asOnHost(sites[shown]));
  }
  return step;
}

describe.runIf(canRunHosts)(
  'the next upload leaves the host equal @slow',
  { timeout: 600_000 },
  () => {
    test.each(protocols)('after %s was cut at any step', async (protocol) => {
      const steps = await cutAtEveryStep(
        protocol,
        () => true,
        (_piece, line) => line.cut(),
      );
      expect(steps).toBeGreaterThan(30);
    });

    test("after only a file's own FTPS connection was cut", async () => {
      const steps = await cutAtEveryStep(
        'ftps',
        ({ port, isUpward }) => port !== 2121 && isUpward,
        (piece) => piece.cutOne(),
      );
      expect(steps).toBeGreaterThan(10);
    });
  },
);
