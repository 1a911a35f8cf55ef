import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: 'app',
  base: './',
  publicDir: '../public',
  plugins: [react()],
  build: { outDir: '../dist/site', emptyOutDir: true },
  test: { root: '.', include: ['src/**/*.test.{ts,tsx}', '.scripts/*.test.js'] },
});
