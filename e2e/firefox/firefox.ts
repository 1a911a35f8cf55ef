import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Looks at FIREFOX_PATH, then PATH. Playwright itself looks for Ubuntu's snap alone. */
export function findFirefox(): string {
  const setting = process.env.FIREFOX_PATH;
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = ['firefox-esr', 'firefox'].flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = (setting ? [setting] : onPath).find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    setting
      ? `FIREFOX_PATH is "${setting}", which does not exist. Correct it or unset it.`
      : 'No Firefox was found. Install it (on Debian: sudo apt-get install firefox-esr), or set FIREFOX_PATH.',
  );
}

/** Keeps Firefox from calling home. Playwright's own profile turns off updates, telemetry and Safe Browsing. */
export const QUIET_PREFS = {
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'browser.region.update.enabled': false,
  'browser.safebrowsing.downloads.remote.enabled': false,
  'browser.topsites.contile.enabled': false,
  'dom.push.connection.enabled': false,
  'extensions.blocklist.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  // No name is looked up, so what has no switch of its own stays at home too. The tests use 127.0.0.1.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
};
