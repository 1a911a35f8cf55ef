import { Shapes } from 'lucide';
import type { ReactElement } from 'react';
import { runCommand } from '../../editor/commands/index.ts';
import { TOWER_SHAPES, enemyLook } from '../../level/looks.ts';
import { ENEMY_PRESETS, TOWER_PRESETS, type Preset } from '../../level/presets.ts';
import type { Enemy } from '../../level/schema.ts';
import { useEditor } from '../editorContext.ts';
import { ChoiceMenu } from '../primitives/ChoiceMenu.tsx';
import { EnemyIcon, TowerEmblem } from '../primitives/itemIcons.tsx';

interface Props<Item> {
  label: string;
  presets: Record<string, Preset<Item>>;
  markOf: (item: Item) => ReactElement;
}

function PresetMenu<Item extends { id: string; name: string }>({ label, presets, markOf }: Props<Item>): ReactElement {
  const editor = useEditor();
  const choices = Object.values(presets).map(({ about, items: [item] }) => ({
    name: item.name,
    about,
    mark: markOf(item),
    run: () => runCommand(editor, `preset:${item.id}`),
  }));
  return <ChoiceMenu look="icon" icon={Shapes} label={label} side="right" choices={choices} />;
}

export function EnemyPresetMenu(): ReactElement {
  return (
    <PresetMenu<Enemy>
      label="Ready-made enemies"
      presets={ENEMY_PRESETS}
      markOf={(enemy) => <EnemyIcon look={enemyLook(enemy, 0)} size={22} />}
    />
  );
}

export function TowerPresetMenu(): ReactElement {
  return (
    <PresetMenu
      label="Ready-made towers"
      presets={TOWER_PRESETS}
      markOf={({ color, shape }) => (
        <TowerEmblem look={{ color: color!, emblem: TOWER_SHAPES.get(shape!)! }} size={22} />
      )}
    />
  );
}
