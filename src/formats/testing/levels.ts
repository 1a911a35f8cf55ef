import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { readLevel } from '../index.ts';

export function examplePath(name: string) {
  return fileURLToPath(new URL(`../../../public/examples/${name}`, import.meta.url));
}

export function example(name: string) {
  return readFileSync(examplePath(name), 'utf8');
}

/** The smallest level, on one line, and then the given fields. */
export function jsonLevel(fields: string) {
  return `{"format": "marchline", "version": 1, "grid": {"width": 8, "height": 8}, ${fields}}`;
}

export function xmlLevel(children: string, attributes = '') {
  return `<level format="marchline" version="1" ${attributes}><grid width="8" height="8"/>${children}</level>`;
}

/** Reads a file that must give no message at all. */
export function readClean(input: Uint8Array | string) {
  const { level, messages } = readLevel(input);
  expect(messages).toEqual([]);
  return level!;
}

export function messagesOf(input: Uint8Array | string) {
  return readLevel(input).messages.map(({ line, column, severity, text }) => `${line}:${column} ${severity}: ${text}`);
}
