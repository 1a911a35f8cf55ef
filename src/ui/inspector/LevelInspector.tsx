import type { ReactElement } from 'react';
import { resizeLevel } from '../../level/edits/resize.ts';
import { LIMITS } from '../../level/limits.ts';
import { useLevel } from '../editorContext.ts';
import { RadioField } from '../fields/choices.tsx';
import { NumberField } from '../fields/NumberField.tsx';
import { TextField } from '../fields/TextField.tsx';
import { Folded, Note, Section } from '../primitives/Section.tsx';
import { useBinding } from './binding.ts';

const MOVEMENTS = [
  { value: 'exact', label: 'Exact' },
  { value: 'snap', label: 'Snap' },
] as const;

const MOVEMENT_NOTES = {
  exact: 'Enemies keep their speed through waypoints, at any frame rate.',
  snap: 'Enemies take a fixed step each tick, and lose what is left of it at each waypoint.',
};

export function LevelInspector(): ReactElement {
  const level = useLevel();
  const bind = useBinding([level], 'level', (now, patch) => ({ ...now, ...patch }));
  const grid = useBinding([level.grid], 'grid', (now, patch) => ({ ...now, grid: { ...now.grid, ...patch } }));
  const size = useBinding([level.grid], 'grid', (now, patch) =>
    resizeLevel(now, { ...now.grid, ...patch, anchor: { x: 0, y: 0 } }),
  );
  const side = { unit: 'cells', whole: true, min: 1, max: LIMITS.gridSide };
  return (
    <>
      <Section title="Level">
        <TextField {...bind('name', 'Name')} />
        <NumberField {...size('width', 'Width')} {...side} />
        <NumberField {...size('height', 'Height')} {...side} />
        <NumberField
          {...grid('tileSize', 'Tile size')}
          unit="px"
          positive
          help="The size of a cell in your game. Changing it moves no waypoint."
        />
      </Section>
      <Section title="Rules">
        <RadioField {...bind('movement', 'Movement')} options={MOVEMENTS} />
        <Note>{MOVEMENT_NOTES[level.movement]}</Note>
        <NumberField {...bind('lives', 'Lives')} min={0} />
        <NumberField {...bind('gold', 'Gold')} min={0} step={10} />
      </Section>
      <Folded title="Advanced">
        <NumberField {...bind('tickRate', 'Tick rate')} unit="a second" min={1} max={1000} />
        <NumberField {...bind('seed', 'Seed')} whole help="Decides the choices at random forks." />
      </Folded>
    </>
  );
}
