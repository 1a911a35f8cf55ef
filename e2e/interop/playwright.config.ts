import { defineConfig } from '@playwright/test';

// Playwright forces colour on its workers, and with both set every Node they start warns on standard error.
delete process.env.NO_COLOR;

// No browser: these specs give the built command line's files to other programs.
export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../../test-results/interop',
  timeout: 120_000,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  retries: 0,
  reporter: 'list',
});
