import type { ComponentType, ReactElement } from 'react';
import type { Selection } from '../../editor/selection.ts';
import { EnemyInspector } from './EnemyInspector.tsx';
import { GroupInspector } from './GroupInspector.tsx';
import { LinkInspector } from './LinkInspector.tsx';
import { PathInspector } from './PathInspector.tsx';
import { TowerInspector, TowerTypeInspector } from './TowerInspector.tsx';
import { WaveInspector } from './WaveInspector.tsx';
import { WaypointInspector } from './WaypointInspector.tsx';
import { WaypointList } from './WaypointList.tsx';

type Kind = Exclude<Selection['kind'], 'level'>;

const INSPECTORS: Record<Kind, ComponentType> = {
  path: PathInspector,
  waypoint: WaypointInspector,
  link: LinkInspector,
  enemy: EnemyInspector,
  wave: WaveInspector,
  group: GroupInspector,
  tower: TowerInspector,
  towerType: TowerTypeInspector,
};

export function SelectionInspector({ kind, ids }: { kind: Kind; ids: readonly string[] }): ReactElement {
  const Fields = INSPECTORS[kind];
  return (
    <>
      <Fields key={`${ids[0]} ${ids.length}`} />
      <WaypointList />
    </>
  );
}
