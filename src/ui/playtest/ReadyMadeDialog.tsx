import { useState, type ReactElement } from 'react';
import { suggestedGold, withReadyMade } from '../../editor/playtest/readyMade.ts';
import { TOWER_SHAPES } from '../../level/looks.ts';
import { TOWER_PRESETS } from '../../level/presets.ts';
import { Checkbox } from '../primitives/Checkbox.tsx';
import { Gold } from '../primitives/Gold.tsx';
import { TowerEmblem } from '../primitives/itemIcons.tsx';
import { useGame } from './context.ts';
import { GameDialog } from './GameDialog.tsx';
import { Control } from './Control.tsx';

const PRESETS = Object.values(TOWER_PRESETS);

export function ReadyMadeDialog(): ReactElement {
  const { playtest, level, keep, setLevel } = useGame();
  const [taken, setTaken] = useState(PRESETS);
  const [typed, setTyped] = useState(String(suggestedGold(level)));
  const gold = typed === '' ? NaN : Number(typed);
  const close = (): void => playtest.set({ dialog: undefined });
  const buttons = (
    <>
      <Control look="quiet" label="Play without" onClick={close} />
      <Control
        look="primary"
        label="Play with these"
        disabled={taken.length === 0 || !(gold >= 0 && gold < Infinity)}
        onClick={() => setLevel(withReadyMade(level, taken, gold))}
      />
    </>
  );
  return (
    <GameDialog title="This level has no towers to build" buttons={buttons} onClose={close}>
      <p className="muted">
        Play it with ready-made ones.{keep && ' They join the level only if you keep the game as a plan.'}
      </p>
      <div className="game-presets">
        {PRESETS.map((preset) => {
          const [{ id, name, color, shape, cost }] = preset.items;
          const toggle = (): void => setTaken(PRESETS.filter((each) => taken.includes(each) !== (each === preset)));
          return (
            <Checkbox key={id} checked={taken.includes(preset)} onChange={toggle}>
              <TowerEmblem look={{ color: color!, emblem: TOWER_SHAPES.get(shape!)! }} size={26} />
              <span className="spacer">
                <b>{name}</b> <span className="note">{preset.about}</span>
              </span>
              <Gold amount={cost} />
            </Checkbox>
          );
        })}
      </div>
      <label className="game-field">
        <span>Starting gold</span>
        <input
          type="number"
          min={0}
          step="any"
          required
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
    </GameDialog>
  );
}
