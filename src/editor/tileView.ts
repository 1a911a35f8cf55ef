import { GRASS, ROAD, addTileType, tileTypesOf } from '../level/edits/tiles.ts';
import { isSlot } from '../level/markers.ts';
import { tileUseOf, type TileUse } from '../level/tileUses.ts';
import type { Editor } from './Editor.ts';
import { activeTool } from './input.ts';
import { brushType } from './tools/brush.ts';
import { TILE_TOOLS } from './tools/index.ts';

/** What is shown of the tiles that lie under art: what they are for, or the colours of their types. */
export type TileView = 'uses' | 'types';

/** Nothing, while the tool in hand has no need of the tiles. */
export function tileViewOf(editor: Editor): TileView | undefined {
  const { markerKind: kind, paintsTypes } = editor.state;
  const tool = activeTool(editor);
  if (tool.id === 'select' || (tool.id === 'marker' && !isSlot({ kind }))) return undefined;
  return paintsTypes && TILE_TOOLS.includes(tool) ? 'types' : 'uses';
}

/** Puts a tile type with this use on the brush. A level that has none gets one. */
export function chooseTileUse(editor: Editor, use: TileUse): void {
  // Of the types that a level starts with, those that block would give the game a lake or a forest.
  const types = editor.state.level.tiles?.types ?? [GRASS, ROAD];
  const held = brushType(editor.state);
  const type =
    held && types.includes(held) && tileUseOf(held) === use ? held : types.find((each) => tileUseOf(each) === use);
  const { name, color, walkable, buildable } = use;
  if (!type)
    editor.edit('Add tile type', (level) => addTileType(level, { symbol: 'x', name, color, walkable, buildable }));
  editor.set({ brush: (type ?? tileTypesOf(editor.state.level).at(-1)!).symbol });
}
