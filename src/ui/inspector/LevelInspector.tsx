import type { ReactElement } from 'react';
import { DEFAULTS } from '../../battle/internal.ts';
import { resizeLosses } from '../../level/edits/resize.ts';
import { itemsOf } from '../../level/items.ts';
import { useEditor, useLevel } from '../editorContext.ts';
import { RadioField } from '../fields/choices.tsx';
import { NumberField, type NumberFieldProps } from '../fields/NumberField.tsx';
import { Folded, Note, Section } from '../primitives/Section.tsx';
import { useBinding } from './binding.ts';
import { NameField } from './NameField.tsx';
import { PropertiesSection } from './PropertiesSection.tsx';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { BackgroundSection } from './BackgroundSection.tsx';
import { GRID_SIDE } from './options.ts';
import { resizeMap } from '../../editor/view.ts';
import type { GridSize } from '../../level/cells.ts';
import { RoutesSection } from './RoutesSection.tsx';

const MOVEMENTS = [
  { value: 'exact', label: 'Exact' },
  { value: 'snap', label: 'Snap' },
] as const;

const MOVEMENT_NOTES = {
  exact: 'Enemies keep their speed through waypoints, at any frame rate.',
  snap: 'Enemies take a fixed step each tick, and lose what is left of it at each waypoint.',
};

/** Between a part and a percentage, without the noise that multiplying leaves. */
const shifted = (value: number, by: number): number => Number((value * by).toPrecision(12));

export function LevelInspector(): ReactElement {
  const editor = useEditor();
  const level = useLevel();
  const bind = useBinding([level], 'level', (now, patch) => ({ ...now, ...patch }));
  const refund = bind('refund', 'Refund', DEFAULTS.refund);
  const grid = useBinding([level.grid], 'grid', (now, patch) => ({ ...now, grid: { ...now.grid, ...patch } }));
  const side = (key: keyof GridSize): Omit<NumberFieldProps, 'label'> => ({
    ...GRID_SIDE,
    value: level.grid[key],
    onChange(cells) {
      const wanted = { ...level.grid, [key]: cells, anchor: { x: 0, y: 0 } };
      const crops = Object.values(resizeLosses(level, wanted)).some((count) => count > 0);
      if (crops) editor.showDialog({ kind: 'resize', ...wanted });
      else resizeMap(editor, wanted);
    },
  });
  return (
    <>
      <Section title="Level" action={<CommandButton command="resize" tip="Resize round an anchor…" />}>
        <NameField {...bind('name', 'Name')} />
        <NumberField label="Width" {...side('width')} />
        <NumberField label="Height" {...side('height')} />
        <NumberField
          {...grid('tileSize', 'Tile size')}
          unit="px"
          positive
          help="The size of a cell in your game. Changing it moves no waypoint."
        />
        <NumberField {...bind('lives', 'Lives')} min={0} />
        <NumberField {...bind('gold', 'Gold')} min={0} step={10} />
        {(level.refund !== undefined || itemsOf(level, 'plan').length > 0) && (
          <NumberField
            label="Refund"
            value={shifted(refund.value!, 100)}
            onChange={(percent) => refund.onChange(shifted(percent, 0.01))}
            unit="%"
            min={0}
            step={5}
            help="The part of all that a tower cost which selling it returns."
          />
        )}
      </Section>
      <RoutesSection />
      <BackgroundSection />
      <Folded title="Advanced">
        <RadioField {...bind('movement', 'Movement')} options={MOVEMENTS} />
        <Note>{MOVEMENT_NOTES[level.movement]}</Note>
        <NumberField {...bind('tickRate', 'Tick rate')} unit="a second" min={1} max={1000} />
        <NumberField {...bind('seed', 'Seed')} whole help="Decides the choices at random forks." />
      </Folded>
      <PropertiesSection kind="level" items={[level]} />
    </>
  );
}
