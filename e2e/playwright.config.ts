import { defineConfig } from '@playwright/test';
import { findQuickestChromium, QUIET_FLAGS } from './support/chromium.js';

// Playwright forces colour on its workers, and with both set every Node they start warns on standard error.
delete process.env.NO_COLOR;

const port = Number(process.env.E2E_PORT || 4790);
const baseURL = `http://127.0.0.1:${port}/`;

/** These take long and seldom break, so `npm test` leaves them to `npm run test:slow`, which CI runs too. */
const SLOW = /@axe|(command-line|limits|live-game|offline|phaser|phaser-tiled|pickers|public-surface)\.spec/;

export default defineConfig({
  testMatch: 'e2e/*.spec.ts',
  outputDir: `../test-results/${port}`,
  snapshotPathTemplate: 'pictures/{arg}{ext}',
  fullyParallel: true,
  // Generous, as a busy machine takes seconds to start the editor. No test measures time.
  timeout: 60_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  retries: 0,
  reporter: 'list',
  projects: [
    { name: 'main', grepInvert: SLOW },
    { name: 'slow', grep: SLOW },
  ],
  use: {
    baseURL,
    viewport: { width: 1440, height: 900 },
    screenshot: 'only-on-failure',
    serviceWorkers: 'block',
    launchOptions: { executablePath: findQuickestChromium(), args: QUIET_FLAGS },
  },
  webServer: { command: `node dist/lib/cli/main.js --port ${port}`, cwd: '..', url: baseURL },
});
