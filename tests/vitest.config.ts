import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['unit/**/*.test.ts'],
    setupFiles: ['unit/seed.ts'],
    maxWorkers: '100%',
    // Generous, because a busy machine is no reason to fail.
    testTimeout: 60_000,
  },
});
