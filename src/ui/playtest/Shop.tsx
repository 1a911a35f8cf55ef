import { useRef, type ComponentProps, type ReactElement } from 'react';
import { choose } from '../../editor/playtest/building.ts';
import type { Device, Playtest } from '../../editor/playtest/Playtest.ts';
import { buildableTypes } from '../../level/edits/steps.ts';
import { towerLook } from '../../level/looks.ts';
import type { TowerType } from '../../level/schema.ts';
import { whyNoFirstTower } from '../../level/startingGold.ts';
import { figure, nameOf } from '../../level/wording.ts';
import { Gold } from '../primitives/Gold.tsx';
import { TowerEmblem } from '../primitives/itemIcons.tsx';
import { useGame } from './context.ts';
import { NUMBER_KEYS } from './gameKeys.ts';
import { Control } from './Control.tsx';

/** Makes a button show its type's figures and range while a mouse is over it. */
export function showOnHover(playtest: Playtest, type: TowerType): ComponentProps<'button'> {
  return {
    onPointerEnter: ({ pointerType }) => pointerType !== 'touch' && playtest.set({ hoveredType: type }),
    onPointerLeave: () => playtest.set({ hoveredType: undefined }),
  };
}

export function Shop(): ReactElement {
  const { playtest, level, game, heldType } = useGame();
  const device = useRef<Device>('mouse');
  const types = buildableTypes(level);
  const tooPoor = types.every(({ cost }) => cost > game.gold) && game.towers.length === 0 && whyNoFirstTower(level);
  return (
    <section className="game-shop" aria-label="Towers">
      {types.map((type, i) => (
        <Control
          key={type.id}
          label={`${nameOf(type)}, ${figure(type.cost)} gold`}
          keys={NUMBER_KEYS[i]}
          aria-pressed={type === heldType}
          data-dear={type.cost > Math.max(0, game.gold) || undefined}
          {...showOnHover(playtest, type)}
          onPointerDown={({ pointerType }) => (device.current = pointerType === 'touch' ? 'touch' : 'mouse')}
          onClick={({ detail }) => choose(playtest, type, detail === 0 ? 'keyboard' : device.current)}
        >
          <TowerEmblem look={towerLook(level, type.id)} size={30} />
          <span className="name clip-text">{nameOf(type)}</span>
          <Gold amount={type.cost} />
        </Control>
      ))}
      {tooPoor && <p className="note">{tooPoor}</p>}
      {types.length === 0 && (
        <Control
          label="Take ready-made towers…"
          className="wide"
          onClick={() => playtest.set({ dialog: 'readyMade' })}
        />
      )}
    </section>
  );
}
