import type { ReactElement } from 'react';
import { ENEMY_COLORS, ENEMY_SHAPES, enemyLook } from '../../level/looks.ts';
import { useLevel } from '../editorContext.ts';
import { useSession } from '../session/context.ts';
import { ColorField, RadioField } from '../fields/choices.tsx';
import { NumberField } from '../fields/NumberField.tsx';
import { NameField } from './NameField.tsx';
import { EnemyIcon } from '../primitives/itemIcons.tsx';
import { Folded } from '../primitives/Section.tsx';
import { useSelected } from './binding.ts';
import { SelectionSection } from './SelectionSection.tsx';
import { PropertiesSection } from './PropertiesSection.tsx';
import { X } from 'lucide';
import { patchItems } from '../../level/edits/items.ts';
import { Button } from '../primitives/Button.tsx';
import { CommandOffer } from '../primitives/CommandButton.tsx';
import { Effects } from './effects/Effects.tsx';
import { ENEMY_EFFECTS } from './effects/enemyEffects.ts';
import { MatchupsButton } from './MatchupsButton.tsx';
import { IdSection } from './IdSection.tsx';

export function EnemyInspector(): ReactElement {
  const { editor, project } = useSession();
  const level = useLevel();
  const { items, ids, bind } = useSelected('enemy');
  const look = enemyLook(items[0]!, level.enemies.indexOf(items[0]!));
  const shapes = [...ENEMY_SHAPES.keys()].map((shape) => ({
    value: shape,
    label: shape,
    picture: <EnemyIcon look={{ color: look.color, shape, sprite: undefined }} size={18} />,
  }));
  const setSprite = (sprite: string | undefined): void =>
    editor.edit(sprite ? 'Set sprite' : 'Remove sprite', (now) => patchItems(now, 'enemy', ids, { sprite }));
  return (
    <>
      <SelectionSection title="Enemy">
        {project && <project.OwnerLine kind="enemy" />}
        <NameField {...bind('name', 'Name')} />
        <NumberField {...bind('speed', 'Speed')} unit="cells/s" min={0} step={0.1} />
        <NumberField {...bind('health', 'Health')} unit="hp" min={0} step={10} />
        <NumberField {...bind('bounty', 'Bounty')} unit="gold" help="Earned for a kill." />
        <NumberField
          {...bind('livesCost', 'Lives cost')}

          help="The lives that are lost when it reaches an exit."
        />
        <Effects kind="enemy" items={items} effects={ENEMY_EFFECTS} />
        <CommandOffer command="flightPath" />
        <MatchupsButton />
      </SelectionSection>
      {project && <project.OwnerSection kind="enemy" />}
      <Folded title="Look">
        {!look.sprite && <RadioField {...bind('shape', 'Shape', look.shape)} options={shapes} look="pictures" />}
        <ColorField {...bind('color', 'Colour', look.color)} presets={ENEMY_COLORS} />
        <NumberField {...bind('size', 'Size', look.size)} unit="cells" positive max={16} step={0.05} />
        <div className="field">
          <span className="label">Sprite</span>
          <div className="button-row">
            <Button
              label={look.sprite ? 'Replace the sprite' : 'Choose a sprite'}
              tip="An image that faces right. Its middle stays on the path."
              onClick={() => editor.host.pickImage(({ dataUrl }) => setSprite(dataUrl))}
            >
              {look.sprite && <EnemyIcon look={look} size={20} />}
              {look.sprite ? ' Replace…' : 'Choose…'}
            </Button>
            {look.sprite && (
              <Button look="icon" icon={X} label="Remove the sprite" onClick={() => setSprite(undefined)} />
            )}
          </div>
        </div>
      </Folded>
      {items.length === 1 && <IdSection kind="enemy" id={items[0]!.id} />}
      <PropertiesSection kind="enemy" items={items} />
    </>
  );
}
