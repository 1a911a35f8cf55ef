import { expect, test } from 'vitest';
import { levelSchema } from '../level/schema.ts';
import { TILE_USES } from '../level/tileUses.ts';
import { TestEditor } from './testing/TestEditor.ts';
import { chooseTileUse, tileViewOf } from './tileView.ts';

const [ROAD, BUILDABLE, BLOCKED] = TILE_USES;
const LEVEL = levelSchema.parse({
  format: 'marchline',
  version: 1,
  grid: { width: 5, height: 1 },
  background: { image: 'data:image/png;base64,' },
  tiles: {
    types: [...['a', 'b'].map((symbol) => ({ symbol, buildable: false })), { symbol: '.', walkable: false }],
    rows: ['abb. '],
  },
});

function painting(tool: string, use = ROAD) {
  const editor = new TestEditor(LEVEL).press(tool);
  chooseTileUse(editor, use);
  return editor;
}

test('tiles show over art only with a tool that they matter to', () => {
  const editor = new TestEditor(LEVEL);
  expect(['V', 'P', 'B', 'T', 'D'].map((key) => tileViewOf(editor.press(key)))).toEqual([
    undefined,
    'uses',
    'uses',
    'uses',
    'uses',
  ]);
  editor.set({ markerKind: 'base', paintsTypes: true });
  expect(['D', 'B', 'T'].map((key) => tileViewOf(editor.press(key)))).toEqual([undefined, 'types', 'uses']);
});

test('painting road over art keeps the types of the road that is there, unless types are asked for', () => {
  const editor = painting('B').drag([0, 0], [4, 0]);
  expect(editor.level.tiles).toEqual({ types: LEVEL.tiles.types, rows: ['abbaa'] });
  editor.set({ paintsTypes: true });
  expect(editor.drag([0, 0], [4, 0]).level.tiles.rows).toEqual(['aaaaa']);
});

test('a fill over art takes all the road that is joined, whatever its types', () => {
  expect(painting('F', BUILDABLE).click([0, 0]).level.tiles.rows).toEqual(['.... ']);
});

test('a use that no type has gets one', () => {
  const { types, rows } = painting('B', BLOCKED).click([4, 0]).level.tiles;
  expect(types.at(-1)).toMatchObject({ symbol: 'x', name: 'Blocked', walkable: false, buildable: false });
  expect(rows).toEqual(['abb.x']);
});
