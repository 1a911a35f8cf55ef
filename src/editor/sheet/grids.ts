import type { SheetKind } from '../../formats/sheets/columns.ts';
import type { Editor } from '../Editor.ts';
import { Grid, type TableOf } from './Grid.ts';
import { enemyTable, towerTable } from './rosterTable.ts';
import { waveTable } from './waveTable.ts';

const TABLES: Record<SheetKind, TableOf> = { waves: waveTable, enemies: enemyTable, towerTypes: towerTable };

const grids = new WeakMap<Editor['document'], Partial<Record<SheetKind, Grid>>>();

/** A document keeps its grids, and with them their cursors and added columns. */
export function gridOf(editor: Editor, kind: SheetKind): Grid {
  const own = grids.get(editor.document) ?? {};
  grids.set(editor.document, own);
  return (own[kind] ??= new Grid(editor, TABLES[kind]));
}
