// Makes sure that the browser tests have a Chromium, getting one if there is none.
import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from '../e2e/support/chromium.js';
import { fail, run } from './shell.js';

const APT =
  'apt-get update; DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium chromium-headless-shell';
const DOWNLOAD = 'playwright install --no-shell chromium';

const ADVICE = `The browser tests need Chromium, and none could be found or installed. Do one of these, then try again:
  - Install Google Chrome, Microsoft Edge or Chromium (on Debian: sudo apt-get install chromium chromium-headless-shell).
  - Let Playwright download one: npx playwright install --with-deps chromium
  - Set CHROMIUM_PATH to the full path of the browser's executable.`;

/** @returns {string | undefined} */
function installChromium() {
  // apt goes first: it brings the system libraries too, and works where only a package mirror is in reach.
  // Ubuntu has no chromium package of its own, only a snap.
  const canUseApt = process.getuid?.() === 0 && isDebian();
  for (const command of canUseApt ? [APT, DOWNLOAD] : [DOWNLOAD]) {
    console.log(`No Chromium found. Running: ${command}`);
    const installed = run(command) && findChromium();
    if (installed) return installed;
  }
  return undefined;
}

/** @returns {boolean} */
function isDebian() {
  return existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
}

try {
  console.log(`Testing with ${findChromium() ?? installChromium() ?? fail(ADVICE)}`);
} catch (error) {
  fail(error instanceof Error ? error.message : String(error));
}
