import { availableParallelism } from 'node:os';
import { defineConfig } from 'playwright/test';

// On Linux each worker has virtual displays of its own. Elsewhere all share the real screen.
// One more than the cores, because a test spends much of its time waiting for the kiosk's timers.
const workers = process.platform === 'linux' ? Math.min(availableParallelism() + 1, 6) : 1;
const specs = { testDir: 'e2e', testMatch: '*.spec.ts', fullyParallel: true };

export default defineConfig({
  outputDir: '../test-results',
  reporter: 'list',
  workers,
  forbidOnly: Boolean(process.env.CI),
  // Generous, because a busy machine is no reason to fail. The benchmark judges speed.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  projects: [
    { name: 'e2e', ...specs, grepInvert: /@faults|@slow/ },
    { name: 'slow', ...specs, grep: /@slow/, grepInvert: /@faults/ },
    { name: 'faults', ...specs, grep: /@faults/ },
    { name: 'bench', testDir: 'bench', testMatch: '*.bench.ts', timeout: 1_800_000, workers: 1 },
    { name: 'screenshots', testDir: 'screenshots', testMatch: '*.shots.ts' },
  ],
});
