import type { Enemy } from '../../../level/schema.ts';
import type { Effect } from './effect.ts';
import { ChildList } from './relatives.tsx';
import { nextResistance, ResistanceList } from './ResistanceList.tsx';

export const ENEMY_EFFECTS: readonly Effect<Enemy>[] = [
  {
    key: 'armour',
    name: 'Armour',
    about: 'Comes off every hit, but not off a burn.',
    initial: () => 5,
    fields: [{ label: 'Blocks', unit: 'damage a hit' }],
  },
  {
    key: 'resistances',
    name: 'Resistances',
    about: 'Multiplies a type of damage. 0 is immune, and above 1 is a weakness.',
    initial: (enemy, level) => [nextResistance(level, enemy)],
    List: ResistanceList,
  },
  { key: 'flying', name: 'Flying', about: 'Towers that aim only at the ground cannot hit it.', initial: () => true },
  { key: 'slowable', name: 'Cannot be slowed', about: 'No tower slows or stuns it.', initial: () => false },
  {
    key: 'heal',
    name: 'Heal',
    about: 'Heals itself and every enemy within reach.',
    initial: () => ({ rate: 10, range: 1.5 }),
    fields: [
      { part: 'rate', label: 'Heals', unit: 'health/s' },
      { part: 'range', label: 'Reach', unit: 'cells', step: 0.25, help: 'At 0 it heals only itself.' },
    ],
  },
  {
    key: 'children',
    name: 'Children',
    about: 'Enemies that appear where it is killed.',
    initial: () => [],
    List: ChildList,
  },
];
