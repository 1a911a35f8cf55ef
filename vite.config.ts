import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { coreFile } from './.scripts/core-file.js';
import { manual } from './.scripts/manual/plugin.ts';
import { player } from './.scripts/player.js';
import { CONTENT_POLICY } from './src/cli/contentPolicy.ts';

/** Only in the build: the development server needs inline scripts and a socket. */
const contentPolicy: Plugin = {
  name: 'content-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset[^>]*>/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}" />`,
    ),
};

const offline = VitePWA({
  strategies: 'injectManifest',
  srcDir: '../src/storage/serviceWorker',
  filename: 'sw.ts',
  // src/storage/offline.ts registers the worker. The plugin's own script would reload every tab at once.
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: 'Marchline',
    short_name: 'Marchline',
    description: 'A level, path and wave editor for tower-defence games.',
    theme_color: '#5b61f0',
    icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
  },
  injectManifest: {
    // A classic script, which every browser takes as a service worker.
    rollupFormat: 'iife',
    // The worker's own build does not inherit the log level.
    buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
    globPatterns: ['**/*'],
    // The plugin lists its manifest itself.
    globIgnores: ['manifest.webmanifest'],
    maximumFileSizeToCacheInBytes: 16 * 2 ** 20,
  },
});

export default defineConfig({
  root: 'app',
  base: './',
  publicDir: '../public',
  plugins: [react(), player(), coreFile(), manual(), contentPolicy, offline],
  worker: { format: 'es' },
  build: {
    outDir: '../dist/site',
    emptyOutDir: true,
    // The first screen's real budget is gzipped, and `npm run bench` measures it.
    chunkSizeWarningLimit: 1200,
  },
});
