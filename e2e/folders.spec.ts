import { zipSync } from 'fflate';
import { decode } from 'fast-png';
import { DiskFile, dropIn, picture } from './support/disk.ts';
import { expect, test, type EditorPage } from './support/editor.ts';

const tileset = '<tileset tilewidth="8" tileheight="8" columns="1"><image source="tiles.png"/></tileset>';
const map = `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
  <tileset firstgid="1" source="../tilesets/tiles.tsx"/><tileset firstgid="2" source="town/tiles.tsx"/>
  <layer name="Ground"><data encoding="csv">1,2</data></layer>
  <objectgroup name="Paths"><object x="4" y="4"><polyline points="0,0 8,0"/></object></objectgroup></map>`;
const GAME = {
  'game/maps/ford.tmx': map,
  'game/maps/keep.tmx': map.replace('1,2', '2,1'),
  'game/maps/town/tiles.tsx': tileset,
  'game/maps/town/tiles.png': picture(200),
  'game/Tilesets/tiles.tsx': tileset,
  'game/Tilesets/tiles.png': picture(10),
  'game/.git/old.tmx': map,
  'game/notes.txt': 'To do',
};

function onDisk() {
  const [ford] = Object.entries(GAME).map(([name, content]) => new DiskFile(name, content));
  return { ford, folder: { path: test.info().outputPath('disk/game') } };
}

/** Of the two cells of the level's art. */
async function greys(editor: EditorPage) {
  const { data, channels } = decode(Buffer.from((await editor.level()).background.image.split(',')[1], 'base64'));
  return [data[0], data[8 * channels]];
}

async function importAs(editor: EditorPage, name: string) {
  await editor.dialog.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(editor.page).toHaveTitle(`${name} · Marchline`);
  return greys(editor);
}

test('a dropped folder offers its maps, and each finds its own files of one name', async ({ editor, page }) => {
  const { folder } = onDisk();
  await dropIn(page, folder);
  await expect(editor.dialog.getByRole('listitem')).toHaveText(['ford.tmx', 'keep.tmx']);
  await editor.button('ford.tmx').click();
  expect(await importAs(editor, 'ford')).toEqual([10, 200]);

  await editor.menu('File', 'Update from map…');
  await expect(editor.dialog).toContainText('drop their folder');
  await dropIn(page, folder);
  await editor.button('keep.tmx').click();
  await editor.button('Update').click();
  await expect.poll(() => greys(editor)).toEqual([200, 10]);
});

test('a loose tileset does not stand in for two, and the folder may be picked after the map', async ({
  editor,
  page,
}) => {
  const { ford, folder } = onDisk();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), editor.menu('File', 'Import from a folder…')]);
  await dropIn(page, ford, { path: `${folder.path}/Tilesets/tiles.tsx` });
  await expect(editor.dialog).toContainText('add or drop "../tilesets/tiles.tsx", "town/tiles.tsx"');
  await chooser.setFiles(folder.path);
  await expect(editor.dialog).toContainText('game/maps/ford.tmx');
  expect(await importAs(editor, 'ford')).toEqual([10, 200]);
});

test('a zip from Windows keeps its folders', async ({ editor, page }) => {
  const entries = Object.entries(GAME).map(([name, content]) => [name.replaceAll('/', '\\'), Buffer.from(content)]);
  await dropIn(page, new DiskFile('game.zip', zipSync(Object.fromEntries(entries))));
  await editor.button('keep.tmx').click();
  expect(await importAs(editor, 'keep')).toEqual([200, 10]);
});
