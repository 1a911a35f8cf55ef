import { zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { example, expect, test } from './support/editor.ts';

const LEVEL = readFileSync(new URL('../public/examples/first-path.json', import.meta.url));
const NOISE = Uint8Array.from({ length: 2000 }, (_, i) => (i * i * 31 + i * 97 + 123) % 256);

const FILES: [name: string, content: string | Uint8Array, cause: string][] = [
  ['manual.pdf', '%PDF-1.4\n(2, 0) Tj (2, 5) Tj\n%%EOF', 'This is a PDF document, not a level'],
  ['title.ttf', Buffer.concat([Buffer.from([0, 1, 0, 0, 0]), NOISE]), 'This is a font, not a level'],
  ['save.json', NOISE, 'This is binary data of no known kind'],
  ['level.json', LEVEL.subarray(0, 200), 'The file is cut short'],
  ['wide.json', Buffer.from(LEVEL.toString(), 'utf16le').subarray(0, 201), 'The file is cut short'],
  ['map.tmx', '<map width="4" height="3" tilewidth="16"><layer na', 'The file is cut short'],
  ['grid.csv', '0,0,0,0,0\nS,1,1,,0\n0,0,1,1,E', 'Cell 4 of row 2 of the grid is empty'],
];

test('a bad file is named with its true cause, and the open level stays', async ({ editor, page }) => {
  await editor.open({ name: 'Mine' });
  for (const [name, content, cause] of FILES) {
    await editor.drop({ [name]: content });
    await expect(editor.dialog).toContainText(`${name} could not be opened`);
    await expect(editor.dialog.getByRole('listitem')).toHaveText([new RegExp(cause)]);
    await editor.press('Escape');
    await expect(editor.dialog).toHaveCount(0);
  }
  await expect(page).toHaveTitle('Mine · Marchline');
});

test('every file of a mixed drop is accounted for, by name', async ({ editor }) => {
  const level = example('patrol.json');
  await editor.drop({
    'patrol.json': level,
    'points.csv': 'x,y\n0,0\n4,0',
    'manual.pdf': '%PDF-1.4\n',
    'cut.zip': zipSync({ 'a.json': Buffer.from(level) }).slice(0, 60),
  });
  await expect(editor.dialog).toContainText('Added 1 level.');
  await expect(editor.dialog.getByRole('listitem')).toHaveText([
    /^cut.zip could not be opened. The zip is cut short/,
    'points.csv: It is not a Marchline level. To import it, open it on its own.',
    /^manual.pdf: This is a PDF document/,
  ]);
});

test('opening a file again says that the edited level is kept beside it', async ({ editor, page }) => {
  await editor.open({ name: 'Keep' });
  await editor.type('Gold', 5);
  await editor.open({ name: 'Keep' });
  await expect(page.getByText('Your levels also keeps a different Keep.')).toBeVisible();
});
