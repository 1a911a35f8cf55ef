import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fingerprintOf } from './fingerprint.js';

test('a fingerprint changes with every change in a folder, and only then', () => {
  const folder = mkdtempSync(join(tmpdir(), 'marchline-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const file = join(folder, 'deep/a.ts');
  const changes = [
    () => mkdirSync(join(folder, 'deep')),
    () => writeFileSync(file, 'a'),
    () => writeFileSync(file, 'ab'),
    () => rmSync(file),
    () => rmSync(folder, { recursive: true }),
  ];
  for (const change of changes) {
    const before = fingerprintOf([folder]);
    expect(fingerprintOf([folder])).toBe(before);
    change();
    expect(fingerprintOf([folder])).not.toBe(before);
  }
});
