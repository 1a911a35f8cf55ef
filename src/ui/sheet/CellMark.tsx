import type { ReactElement } from 'react';
import type { TableColumn } from '../../editor/sheet/table.ts';
import { textIn } from '../../formats/sheets/cellText.ts';
import { finderOf } from '../../formats/sheets/references.ts';
import type { Selection } from '../../level/kinds/definition.ts';
import { enemyLook, pathColor } from '../../level/looks.ts';
import type { Level } from '../../level/schema.ts';
import { EnemyIcon, TowerIcon } from '../primitives/itemIcons.tsx';

function Swatch({ color }: { color: string }): ReactElement {
  return <span className="swatch" style={{ backgroundColor: color }} />;
}

/** The picture that the sidebar has for an item. */
export function ItemMark({
  level,
  kind,
  id,
}: {
  level: Level;
  kind: Selection['kind'];
  id: string;
}): ReactElement | null {
  if (kind === 'towerType') return <TowerIcon level={level} typeId={id} />;
  const index = (kind === 'path' ? level.paths : level.enemies).findIndex((item) => item.id === id);
  if (index < 0) return null;
  if (kind === 'path') return <Swatch color={pathColor(level, index)} />;
  return <EnemyIcon look={enemyLook(level.enemies[index]!, index)} />;
}

/** The picture of what a text names, if it names anything. */
export function CellMark({
  level,
  column,
  text,
}: {
  level: Level;
  column: TableColumn;
  text: string;
}): ReactElement | null {
  if (column.key === 'color' && text !== '') return <Swatch color={text} />;
  const item = column.refers && finderOf(level, column.refers).find(textIn(text));
  return item ? <ItemMark level={level} kind={column.refers!} id={item.id} /> : null;
}
