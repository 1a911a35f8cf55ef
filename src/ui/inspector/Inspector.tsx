import type { ComponentType, ReactElement } from 'react';
import type { Selection } from '../../editor/selection.ts';
import { useEditorState } from '../editorContext.ts';
import { EnemyInspector } from './EnemyInspector.tsx';
import { GroupInspector } from './GroupInspector.tsx';
import { LevelInspector } from './LevelInspector.tsx';
import { PathInspector } from './PathInspector.tsx';
import { WaveInspector } from './WaveInspector.tsx';
import { WaypointInspector } from './WaypointInspector.tsx';

const INSPECTORS: Partial<Record<Selection['kind'], ComponentType>> = {
  path: PathInspector,
  waypoint: WaypointInspector,
  enemy: EnemyInspector,
  wave: WaveInspector,
  group: GroupInspector,
};

export function Inspector(): ReactElement {
  const { kind, ids } = useEditorState((state) => state.selection);
  const Fields = INSPECTORS[kind] ?? LevelInspector;
  return (
    <div className="inspector">
      <Fields key={`${ids[0]} ${ids.length}`} />
    </div>
  );
}
