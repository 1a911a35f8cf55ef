import { expect, test } from 'vitest';
import { previewImport } from './importing.ts';

const MAP = `<map version="1.8" orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="land" tilewidth="16" tileheight="16" tilecount="2" columns="2">
  <image source="land.png" trans="ff00ff" width="32" height="16"/><tile id="1" type="road"/>
 </tileset>
 <layer name="Ground" width="2" height="2"><data encoding="csv">1,1,2,2</data></layer>
</map>`;

const preview = () => previewImport({ key: 'a', file: new File([MAP], 'a.tmx'), companions: [], part: undefined });

test('a map without its image has swatches in the level’s colours, and no warning of what its art lacks', async () => {
  const { level, found, messages } = await preview();
  const looks = (tiles: { name: string; color?: string | undefined }[]) =>
    Object.fromEntries(tiles.map(({ name, color }) => [name, color]));
  expect(looks(found!.findings.layers[0].tiles)).toEqual(looks(level!.tiles!.types));
  expect(found!.findings.missing).toEqual(['land.png']);
  expect(messages.filter(({ text }) => text.includes('art leaves out'))).toEqual([]);
});

test('a map’s starter enemy has the id of a new level’s', async () => {
  const { level } = await preview();
  expect([level!.enemies[0].id, level!.waves[0].groups[0].enemy]).toEqual(['grunt', 'grunt']);
});

test.each([
  ['a road', '1,1,1,1, 1,1,1,1, 2,2,3,2, 1,1,1,1, 1,1,1,1', [2, 3]],
  ['grass', '1,1,1,1, 1,1,1,1, 1,1,1,1, 1,1,1,1, 1,1,2,1', []],
  ['a road with a gap', '1,1,1,1, 1,1,1,1, 2,2,1,2, 1,1,1,1, 1,1,1,1', []],
  ['the only tile', Array(20).fill(1).join(), []],
])('where no tile is called road, a path over %s marks these as road', async (key, cells, road) => {
  const map = `<map orientation="orthogonal" width="4" height="5" tilewidth="16" tileheight="16">
    <tileset firstgid="1" name="land" tilewidth="16" tileheight="16" tilecount="3" columns="3"/>
    <layer name="Ground" width="4" height="5"><data encoding="csv">${cells}</data></layer>
    <objectgroup><object name="path" x="8" y="40"><polyline points="0,0 48,0"/></object></objectgroup></map>`;
  const { found } = await previewImport({ key, file: new File([map], 'b.tmx'), companions: [], part: undefined });
  expect(found!.choices.road).toEqual(road);
});
