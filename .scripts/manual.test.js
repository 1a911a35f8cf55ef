import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { documentOf } from './manual/page.ts';
import { faultsIn, readManual } from './manual/read.ts';

const README = `# Tool

![The loop](docs/images/loop.gif)

| To | Read |
| - | - |
| Draw | [Roads](docs/roads.md) and [maps](docs/maps.md) |
`;

function repositoryOf(files) {
  const root = mkdtempSync(join(tmpdir(), 'marchline-manual-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const all = { 'README.md': README, 'docs/images/loop.gif': '', 'docs/maps.md': '# Maps\n## LÖVE & `lua`', ...files };
  for (const [path, text] of Object.entries(all)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

test('every link, anchor and picture in the docs leads somewhere, and the README lists every page', () => {
  expect(faultsIn('.')).toEqual([]);
});

test('a fault names its page and its link', () => {
  const root = repositoryOf({
    'docs/roads.md':
      '# Roads\n[a](maps.md#löve--lua) [b](maps.md#lua) [c](#forks) ![d](images/fork.png) `[e](code.md)`',
    'docs/stray.md': '# Stray',
  });
  expect(faultsIn(root)).toEqual([
    'docs/roads.md links to maps.md#lua, but there is no such heading.',
    'docs/roads.md links to #forks, but there is no such heading.',
    'docs/roads.md links to images/fork.png, but there is no such file.',
    'docs/stray.md is not in the table of pages in README.md.',
  ]);
});

test('links lead to their places in the site, which takes only the files that its pages use', () => {
  const links = ['maps.md#maps', '../public/runtime/a.lua', 'examples/game.ts', 'https://example.com/a.md'];
  const manual = readManual(
    repositoryOf({
      'docs/roads.md': `# Roads\n![Fork](images/fork.png) ${links.map((href) => `[link](${href})`).join(' ')}`,
      'docs/images/fork.png': '',
      'docs/examples/game.ts': '',
      'public/runtime/a.lua': '',
    }),
  );
  const { html } = manual.pages.get('docs/roads.md');
  expect([...html.matchAll(/(?:href|src)="(.*?)"/g)].map(([, address]) => address)).toEqual([
    'images/fork.png',
    'maps.html#maps',
    '../runtime/a.lua',
    'examples/game.ts.txt',
    'https://example.com/a.md',
  ]);
  expect([...manual.attachments]).toEqual(['docs/images/fork.png', 'docs/examples/game.ts']);
});

test("a page lists all pages in the README's order, and its own sections", () => {
  const [, list] = documentOf(readManual(repositoryOf({ 'docs/roads.md': '# Roads' })), 'docs/maps.md').split('<nav');
  expect([...list.matchAll(/>([^<\n]+)</g)].map(([, text]) => text)).toEqual([
    'Draw',
    'Roads',
    'Maps',
    'LÖVE &amp; lua',
  ]);
});
