import { Eye, EyeOff, Lock, LockOpen, Plus, Flag } from 'lucide';
import { Toolbar } from 'radix-ui';
import { Fragment, memo, type ReactElement } from 'react';
import type { Chrome } from '../../editor/chrome.ts';
import { setPathFlag } from '../../editor/commands/path.ts';
import { selectedIds } from '../../editor/selection.ts';
import { itemsOf } from '../../level/items.ts';
import { selectedWave } from '../../level/kinds/wave.ts';
import { pathColor, enemyLook, groupLook } from '../../level/looks.ts';
import type { Enemy, Path, TowerType, Wave } from '../../level/schema.ts';
import { upgradeTree } from '../../level/upgrades.ts';
import { nameOf, figure, counted, groupName, waveName } from '../../level/wording.ts';
import { useEditor, useSettledLevel, useEditorState } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { EnemyIcon, TowerIcon } from '../primitives/itemIcons.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { Note } from '../primitives/Section.tsx';
import { ListSection } from './ListSection.tsx';
import { EnemyPresetMenu, TowerPresetMenu } from './presetMenus.tsx';
import { Row, RowList } from './Row.tsx';

const FLAG_LOOKS = {
  locked: { on: ['Unlock', Lock], off: ['Lock', LockOpen] },
  hidden: { on: ['Show', EyeOff], off: ['Hide', Eye] },
} as const;

function FlagButton({ path, flag }: { path: Path; flag: keyof typeof FLAG_LOOKS }): ReactElement {
  const editor = useEditor();
  const [verb, icon] = FLAG_LOOKS[flag][path[flag] ? 'on' : 'off'];
  return (
    <Toolbar.Button asChild>
      <Button
        look="icon"
        className={path[flag] ? undefined : 'on-hover'}
        icon={icon}
        label={`${verb} ${nameOf(path)}`}
        onClick={() => setPathFlag(editor, [path.id], flag, !path[flag], `${verb} path`)}
      />
    </Toolbar.Button>
  );
}

function SheetButton({ sheet }: { sheet: NonNullable<Chrome['sheet']> }): ReactElement {
  return <CommandButton command={`sheet:${sheet}`} className="on-hover" aria-pressed={undefined} />;
}

export function PathList(): ReactElement {
  const level = useSettledLevel();
  return (
    <ListSection
      title="Paths"
      count={level.paths.length}
      action={<CommandButton command="tool:path" icon={Plus} label="Draw a path" aria-pressed={undefined} />}
    >
      {level.paths.length === 0 && <Note>None yet. Press P and click on the map to draw one.</Note>}
      <RowList label="Paths">
        {level.paths.map((path, i) => (
          <Row
            key={path.id}
            kind="path"
            id={path.id}
            name={nameOf(path)}
            mark={<span className="swatch" style={{ background: pathColor(level, i) }} />}
          >
            <FlagButton path={path} flag="locked" />
            <FlagButton path={path} flag="hidden" />
          </Row>
        ))}
      </RowList>
    </ListSection>
  );
}

// A sheet can hold thousands of enemies or waves, and an edit of one should render one.
const EnemyRow = memo(function EnemyRow({ enemy, index }: { enemy: Enemy; index: number }): ReactElement {
  const mark = <EnemyIcon look={enemyLook(enemy, index)} />;
  return <Row kind="enemy" id={enemy.id} name={nameOf(enemy)} detail={`${figure(enemy.health)} hp`} mark={mark} />;
});

export function EnemyList(): ReactElement {
  const enemies = useEditorState((state) => state.level.enemies);
  return (
    <ListSection
      title="Enemies"
      count={enemies.length}
      action={
        <>
          <SheetButton sheet="enemies" />
          <EnemyPresetMenu />
          <CommandButton command="addEnemy" />
        </>
      }
    >
      {enemies.length === 0 && <Note>None yet. Add one for your waves to send.</Note>}
      <RowList label="Enemies">
        {enemies.map((enemy, i) => (
          <EnemyRow key={enemy.id} enemy={enemy} index={i} />
        ))}
      </RowList>
    </ListSection>
  );
}

/** Up to this many tower types, all show; past it, only the upgrades in the selected type's line. */
const MOST_TYPES_UNFOLDED = 8;

export function TowerList(): ReactElement | null {
  const level = useSettledLevel();
  const selected = new Set(
    selectedIds(
      useEditorState((state) => state.selection),
      'towerType',
    ),
  );
  const isPlacing = useEditorState((state) => state.tool === 'tower');
  if (level.towerTypes.length === 0 && !isPlacing) return null;
  const tree = upgradeTree(level);
  const isShort = tree.length <= MOST_TYPES_UNFOLDED;
  const alwaysShown = new Set(tree.filter(({ type, depth }) => isShort || depth === 0 || type.buildable !== false));
  const unfolded = new Set(tree.flatMap(({ type, root }) => (selected.has(type.id) ? root : [])));
  const placed = new Map<string, number>();
  for (const { type } of level.towers) placed.set(type, (placed.get(type) ?? 0) + 1);
  // Where a plan does the building, the towers that stand from the start are no measure of a type's use.
  const hasPlans = itemsOf(level, 'plan').length > 0;
  const detailOf = ({ id, cost, buildable }: TowerType): string =>
    hasPlans || (buildable === false && !placed.has(id))
      ? `${buildable === false ? '+' : ''}${figure(cost)} gold`
      : `${placed.get(id) ?? 0} placed`;
  return (
    <ListSection
      title="Tower types"
      count={alwaysShown.size}
      action={
        <>
          <SheetButton sheet="towerTypes" />
          <TowerPresetMenu />
          <CommandButton command="addTowerType" />
        </>
      }
    >
      {level.towerTypes.length === 0 && <Note>None yet. Click beside a path to place the first tower.</Note>}
      <RowList label="Tower types">
        {tree
          .filter((node) => alwaysShown.has(node) || unfolded.has(node.root))
          .map(({ type, depth }) => (
            <Row
              key={type.id}
              nested={depth > 0}
              kind="towerType"
              id={type.id}
              name={nameOf(type)}
              detail={detailOf(type)}
              mark={<TowerIcon level={level} typeId={type.id} />}
            />
          ))}
      </RowList>
    </ListSection>
  );
}

/** Up to this many waves, all show their groups; past it, only the selected one. */
const MOST_UNFOLDED = 3;

const WaveRow = memo(function WaveRow({ id, name, detail }: Record<'id' | 'name' | 'detail', string>): ReactElement {
  const mark = (
    <span className="menu-icon">
      <Icon icon={Flag} size={14} />
    </span>
  );
  return <Row kind="wave" id={id} name={name} detail={detail} mark={mark} />;
});

export function WaveList(): ReactElement {
  const level = useSettledLevel();
  const current = useEditorState((state) => selectedWave(state)?.id);
  const isUnfolded = ({ id }: Wave): boolean => id === current || level.waves.length <= MOST_UNFOLDED;
  // A wave with no name of its own is known by what it sends.
  const detailOf = (wave: Wave): string =>
    !wave.name && wave.groups.length === 1 && !isUnfolded(wave)
      ? groupName(level, wave.groups[0]!)
      : counted(wave.groups.length, 'group');
  return (
    <ListSection
      title="Waves"
      count={level.waves.length}
      action={
        <>
          <SheetButton sheet="waves" />
          <CommandButton command="addWave" />
        </>
      }
    >
      {level.waves.length === 0 && <Note>None yet. Add one to send enemies down a path.</Note>}
      <RowList label="Waves">
        {level.waves.map((wave) => (
          <Fragment key={wave.id}>
            <WaveRow id={wave.id} name={waveName(level, wave)} detail={detailOf(wave)} />
            {isUnfolded(wave) &&
              wave.groups.map((group) => (
                <Row
                  key={group.id}
                  nested
                  kind="group"
                  id={group.id}
                  name={groupName(level, group)}
                  detail={group.healthFactor !== 1 && `×${figure(group.healthFactor)} hp`}
                  mark={<EnemyIcon look={groupLook(level, group)} size={14} />}
                />
              ))}
          </Fragment>
        ))}
      </RowList>
    </ListSection>
  );
}
