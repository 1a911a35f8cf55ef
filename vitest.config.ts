import { defineConfig } from 'vitest/config';

const ALL = ['src/**/*.test.{ts,tsx}', '.scripts/*.test.js'];
/** These stand in for parts of a browser or of Node, which no other test may see. */
const WITH_STAND_INS = ['src/{storage,workers}/**/*.test.ts', 'src/**/*.test.tsx'];

export default defineConfig({
  test: {
    maxWorkers: '100%',
    // No test measures time, and a busy machine must not fail one.
    testTimeout: 60_000,
    projects: [
      // Loading the source afresh for each file would take half as long again as the tests.
      { extends: true, test: { name: 'shared', include: ALL, exclude: WITH_STAND_INS, isolate: false } },
      { extends: true, test: { name: 'isolated', include: WITH_STAND_INS } },
    ],
  },
});
