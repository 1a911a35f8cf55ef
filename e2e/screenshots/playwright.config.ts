import { defineConfig } from '@playwright/test';
import base from '../playwright.config.ts';

// Each test writes one picture or animation of docs/images.
export default defineConfig({
  ...base,
  testMatch: '*.spec.ts',
  projects: [{}],
  outputDir: '../../test-results/screenshots',
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: { ...base.use, colorScheme: 'dark' },
  webServer: [base.webServer ?? []].flat().map((server) => ({ ...server, cwd: '../..' })),
});
