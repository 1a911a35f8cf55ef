import type { ComponentType, ReactElement } from 'react';
import type { Selection } from '../../editor/selection.ts';
import { useEditor, useEditorState } from '../editorContext.ts';
import { EnemyInspector } from './EnemyInspector.tsx';
import { GroupInspector } from './GroupInspector.tsx';
import { LevelInspector } from './LevelInspector.tsx';
import { PathInspector } from './PathInspector.tsx';
import { WaveInspector } from './WaveInspector.tsx';
import { WaypointInspector } from './WaypointInspector.tsx';
import { LinkInspector } from './LinkInspector.tsx';
import { TileTypeInspector } from './TileTypeInspector.tsx';
import { WaypointList } from './WaypointList.tsx';
import { activeTool } from '../../editor/input.ts';
import './inspector.css';
import { TowerInspector, TowerTypeInspector } from './TowerInspector.tsx';

const INSPECTORS: Partial<Record<Selection['kind'], ComponentType>> = {
  path: PathInspector,
  waypoint: WaypointInspector,
  link: LinkInspector,
  tower: TowerInspector,
  towerType: TowerTypeInspector,
  enemy: EnemyInspector,
  wave: WaveInspector,
  group: GroupInspector,
};

export function Inspector(): ReactElement {
  const { kind, ids } = useEditorState((state) => state.selection);
  const editor = useEditor();
  const painting = useEditorState(() => activeTool(editor).palette === 'tiles');
  const Fields = INSPECTORS[kind] ?? (painting ? TileTypeInspector : LevelInspector);
  return (
    <div className="inspector">
      <Fields key={`${ids[0]} ${ids.length}`} />
      <WaypointList />
    </div>
  );
}
