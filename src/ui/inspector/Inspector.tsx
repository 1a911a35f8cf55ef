import { Suspense, useLayoutEffect, useRef, type ComponentType, type ReactElement } from 'react';
import { activeTool } from '../../editor/input.ts';
import type { Selection } from '../../editor/selection.ts';
import { useEditor, useEditorState } from '../editorContext.ts';
import { lazyView } from '../primitives/lazyView.tsx';
import { DifficultyPanel } from '../solver/lazy.tsx';
import './inspector.css';
import { EnemyInspector } from './EnemyInspector.tsx';
import { GroupInspector } from './GroupInspector.tsx';
import { LevelInspector } from './LevelInspector.tsx';
import { LinkInspector } from './LinkInspector.tsx';
import { MarkerInspector } from './MarkerInspector.tsx';
import { PathInspector } from './PathInspector.tsx';
import { PlanInspector } from './PlanInspector.tsx';
import { StepInspector } from './StepInspector.tsx';
import { TileTypeInspector } from './TileTypeInspector.tsx';
import { TowerInspector } from './TowerInspector.tsx';
import { TowerTypeInspector } from './TowerTypeInspector.tsx';
import { WaveInspector } from './WaveInspector.tsx';
import { WaypointInspector } from './WaypointInspector.tsx';
import { NAMED_KINDS } from '../../level/edits/items.ts';
import { itemsOf } from '../../level/items.ts';
import type { Selected } from '../../level/kinds/definition.ts';

const WaypointList = lazyView(
  async () => (await import('./WaypointList.tsx')).WaypointList,
  () => null,
);

const INSPECTORS: Record<Selection['kind'], ComponentType> = {
  level: LevelInspector,
  path: PathInspector,
  waypoint: WaypointInspector,
  link: LinkInspector,
  enemy: EnemyInspector,
  wave: WaveInspector,
  group: GroupInspector,
  tower: TowerInspector,
  towerType: TowerTypeInspector,
  marker: MarkerInspector,
  plan: PlanInspector,
  step: StepInspector,
};

/** Tells one selected item from another. One whose id can change goes by its place, or the change would lose the focus. */
function subjectOf({ level, selection: { kind, ids } }: Selected): string | number | undefined {
  // A step's id is its place in its plan, which the inspector's own buttons change.
  if (kind === 'step') return kind;
  const named = NAMED_KINDS.find((other) => other === kind);
  return named ? itemsOf(level, named).findIndex(({ id }) => id === ids[0]) : ids[0];
}

/** Whatever is selected; or else the tile type being painted, or the level. */
export function Inspector(): ReactElement {
  const editor = useEditor();
  const { kind, ids } = useEditorState((state) => state.selection);
  const openings = useEditorState((state) => state.openings);
  const subject = useEditorState(subjectOf);
  const painting = useEditorState(() => activeTool(editor).palette === 'tiles');
  const Fields = kind === 'level' && painting ? TileTypeInspector : INSPECTORS[kind];
  const panel = useRef<HTMLDivElement>(null);
  // Another kind of thing starts at its top, unless it was picked in the panel itself.
  useLayoutEffect(() => {
    if (kind && !panel.current!.contains(document.activeElement)) panel.current!.scrollTo(0, 0);
  }, [kind]);
  return (
    <div ref={panel} className="inspector">
      <DifficultyPanel isFolded={Fields !== LevelInspector} />
      <Fields key={`${openings} ${subject} ${ids.length}`} />
      <Suspense>{kind !== 'level' && <WaypointList />}</Suspense>
    </div>
  );
}
