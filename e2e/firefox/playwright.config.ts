import { defineConfig } from '@playwright/test';
import base from '../playwright.config.ts';
import { findFirefox, QUIET_PREFS } from './firefox.ts';

export default defineConfig({
  ...base,
  testMatch: '*.spec.ts',
  projects: [{}],
  outputDir: '../../test-results/firefox',
  timeout: 240_000,
  workers: 1,
  use: {
    ...base.use,
    browserName: 'firefox',
    // The system's Firefox, driven over WebDriver BiDi, rather than Playwright's patched build.
    channel: 'moz-firefox',
    launchOptions: {
      executablePath: findFirefox(),
      // Playwright's emulateMedia does nothing here, so a pref keeps the showcase from playing.
      firefoxUserPrefs: { ...QUIET_PREFS, 'ui.prefersReducedMotion': 1 },
    },
  },
  webServer: [base.webServer ?? []].flat().map((server) => ({ ...server, cwd: '../..' })),
});
