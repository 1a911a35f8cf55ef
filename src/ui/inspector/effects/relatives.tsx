import { CopyPlus, Plus } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import { selectionOf } from '../../../editor/selection.ts';
import { addSmallerCopy, addStrongerCopy } from '../../../level/edits/relatives.ts';
import { findItem } from '../../../level/items.ts';
import { CHILDREN, ancestorsOf } from '../../../level/kinds/families.ts';
import { LIMITS } from '../../../level/limits.ts';
import { enemyLook } from '../../../level/looks.ts';
import type { RosterKind } from '../../../level/project/roster.ts';
import type { Enemy, Level, TowerType } from '../../../level/schema.ts';
import { figure, nameOf } from '../../../level/wording.ts';
import { useEditor, useLevel } from '../../editorContext.ts';
import { NumberField } from '../../fields/NumberField.tsx';
import { Button } from '../../primitives/Button.tsx';
import { ChoiceMenu } from '../../primitives/ChoiceMenu.tsx';
import { Icon } from '../../primitives/Icon.tsx';
import { EnemyIcon, TowerIcon } from '../../primitives/itemIcons.tsx';
import { Note } from '../../primitives/Section.tsx';
import { ListRow, useListEdit } from './ListRow.tsx';

function RelativeIcon({ item }: { item: Enemy | TowerType }): ReactElement {
  const level = useLevel();
  return 'health' in item ? (
    <EnemyIcon look={enemyLook(item, level.enemies.indexOf(item))} />
  ) : (
    <TowerIcon level={level} typeId={item.id} />
  );
}

/** Leads to the inspector of a child or an upgrade. */
function RelativeLink({ kind, id, children }: { kind: RosterKind; id: string; children?: ReactNode }): ReactElement {
  const editor = useEditor();
  const level = useLevel();
  const item = findItem(level, kind, id);
  if (!item) return <span className="clip-text note">Missing: {id}</span>;
  return (
    <Button className="relative" label={`Edit ${nameOf(item)}`} onClick={() => editor.select(kind, [id])}>
      <RelativeIcon item={item} />
      <span className="clip-text">{nameOf(item)}</span>
      {children}
    </Button>
  );
}

interface AddRelativeProps {
  kind: RosterKind;
  label: string;
  /** The choice that makes a new one, and its explanation. */
  making: string;
  about: string;
  make: (level: Level) => { level: Level; id: string };
  candidates: readonly (Enemy | TowerType)[];
  onPick: (id: string) => void;
}

function AddRelative({ kind, label, making, about, make, candidates, onPick }: AddRelativeProps): ReactElement {
  const editor = useEditor();
  const makeOne = (): void => {
    const { level, id } = make(editor.settledLevel);
    editor.edit(making, () => level, { selection: selectionOf(kind, [id]) });
  };
  const choices = [
    { name: making, about, mark: <Icon icon={CopyPlus} />, run: makeOne },
    ...candidates.map((item) => ({
      name: nameOf(item),
      mark: <RelativeIcon item={item} />,
      run: () => onPick(item.id),
    })),
  ];
  return <ChoiceMenu look="quiet" icon={Plus} label={label} side="left" choices={choices} />;
}

export function UpgradeList({ item }: { item: TowerType }): ReactElement {
  const level = useLevel();
  const edit = useListEdit('towerType', item.id, 'upgrades');
  const { upgrades = [] } = item;
  const listed = new Set([item.id, ...upgrades.map(({ to }) => to)]);
  return (
    <>
      {upgrades.map(({ to }, i) => {
        const type = findItem(level, 'towerType', to);
        return (
          <ListRow
            key={i}
            name={`the upgrade to ${type ? nameOf(type) : to}`}
            onRemove={() => edit('Remove upgrade', upgrades.toSpliced(i, 1))}
          >
            <RelativeLink kind="towerType" id={to}>
              <span className="row-detail figures">+{figure(type?.cost ?? 0)} gold</span>
            </RelativeLink>
          </ListRow>
        );
      })}
      {upgrades.length > 0 && <Note>Changes to {nameOf(item)} do not reach its upgrades.</Note>}
      <AddRelative
        kind="towerType"
        label="Add an upgrade"
        making="Make a stronger copy"
        about="Nearly twice as strong, for as much gold again."
        make={(now) => addStrongerCopy(now, findItem(now, 'towerType', item.id)!)}
        candidates={level.towerTypes.filter(({ id }) => !listed.has(id))}
        onPick={(to) => edit('Add upgrade', [...upgrades, { to }])}
      />
    </>
  );
}

export function ChildList({ item }: { item: Enemy }): ReactElement {
  const level = useLevel();
  const edit = useListEdit('enemy', item.id, 'children');
  const { children = [] } = item;
  // An enemy that is its own descendant has no children, so its ancestors are not offered.
  const barred = new Set([...ancestorsOf(CHILDREN, level.enemies, item.id), ...CHILDREN.leadsTo(item)]);
  return (
    <>
      {children.map((child, i) => {
        const name = nameOf(findItem(level, 'enemy', child.enemy) ?? { id: child.enemy, name: '' });
        return (
          <ListRow key={i} name={`the child ${name}`} onRemove={() => edit('Remove child', children.toSpliced(i, 1))}>
            <RelativeLink kind="enemy" id={child.enemy} />
            <NumberField
              bare
              label={`Number of ${name}`}
              unit="×"
              whole
              min={0}
              max={LIMITS.enemies}
              value={child.count}
              onChange={(count) => edit('Change children', children.with(i, { ...child, count }))}
            />
          </ListRow>
        );
      })}
      <AddRelative
        kind="enemy"
        label="Add a child"
        making="Make a smaller copy"
        about="Two of them, each with a third of its health."
        make={(now) => addSmallerCopy(now, findItem(now, 'enemy', item.id)!)}
        candidates={level.enemies.filter(({ id }) => !barred.has(id))}
        onPick={(enemy) => edit('Add child', [...children, { enemy, count: 2 }])}
      />
    </>
  );
}
