import { defineConfig } from 'vitest/config';

/** These replace modules, so each needs its own copy of the source. The rest load it once a worker. */
const mocking = ['failures', 'other-systems', 'content-file', 'writers'].map(
  (name) => `unit/main/**/${name}.test.ts`,
);

const common = {
  root: import.meta.dirname,
  setupFiles: ['unit/seed.ts'],
  unstubEnvs: true,
  // Generous, because a busy machine is no reason to fail.
  testTimeout: 60_000,
};

export default defineConfig({
  test: {
    root: import.meta.dirname,
    maxWorkers: '100%',
    projects: [
      { test: { ...common, name: 'mocking', include: mocking } },
      {
        test: {
          ...common,
          name: 'unit',
          include: ['unit/**/*.test.ts'],
          exclude: mocking,
          isolate: false,
        },
      },
    ],
  },
});
