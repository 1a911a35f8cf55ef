// Plain JavaScript, because the set-up scripts load it without a compiler.
import { accessSync, constants, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** Most keep Chromium from calling home, which floods a closed network with refused connections. */
export const QUIET_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  // The headless shell then draws text as the whole browser does.
  '--font-render-hinting=slight',
];

const COMMANDS =
  process.platform === 'win32'
    ? ['chromium.exe', 'chrome.exe', 'msedge.exe']
    : ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];

/**
 * @param {(string | undefined)[]} folders
 * @param {string[]} files
 * @returns {string[]}
 */
function pathsIn(folders, files) {
  return files.flatMap((file) => folders.flatMap((folder) => (folder ? [join(folder, file)] : [])));
}

/** @returns {string[]} */
function usualPlaces() {
  switch (process.platform) {
    case 'win32':
      return pathsIn(
        [process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA],
        [
          'Chromium/Application/chrome.exe',
          'Google/Chrome/Application/chrome.exe',
          'Microsoft/Edge/Application/msedge.exe',
        ],
      );
    case 'darwin':
      return pathsIn(
        ['/Applications', join(homedir(), 'Applications')],
        ['Chromium', 'Google Chrome', 'Microsoft Edge'].map((name) => `${name}.app/Contents/MacOS/${name}`),
      );
    default:
      return pathsIn(['/usr/bin', '/snap/bin', '/opt/google/chrome'], COMMANDS);
  }
}

/**
 * @param {string} path
 * @returns {boolean}
 */
function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * Looks at CHROMIUM_PATH, then PATH, the usual install places and Playwright's own download.
 * @returns {string | undefined}
 */
export function findChromium() {
  const setting = process.env.CHROMIUM_PATH;
  if (setting) {
    if (isExecutable(setting)) return setting;
    throw new Error(`CHROMIUM_PATH is "${setting}", which is not an executable file. Correct it or unset it.`);
  }
  const onPath = pathsIn((process.env.PATH ?? '').split(delimiter), COMMANDS);
  return [...onPath, ...usualPlaces(), chromium.executablePath()].find(isExecutable);
}

/**
 * The headless shell opens a page with half the work of the whole browser, so the tests use it where it is installed.
 * @returns {string | undefined}
 */
export function findQuickestChromium() {
  const folders = process.env.CHROMIUM_PATH ? [] : (process.env.PATH ?? '').split(delimiter);
  return pathsIn(folders, ['chromium-headless-shell']).find(isExecutable) ?? findChromium();
}
