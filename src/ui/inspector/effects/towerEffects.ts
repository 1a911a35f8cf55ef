import type { TowerType } from '../../../level/schema.ts';
import { tidy } from '../../../level/upgrades.ts';
import { FACTOR, SECONDS } from '../options.ts';
import { damageTypesOf, type Effect } from './effect.ts';
import { UpgradeList } from './relatives.tsx';

const CELLS = { unit: 'cells', step: 0.25 };

const TARGETINGS = [
  { value: 'first', label: 'The first' },
  { value: 'last', label: 'The last' },
  { value: 'strongest', label: 'The strongest' },
  { value: 'weakest', label: 'The weakest' },
  { value: 'nearest', label: 'The nearest' },
];

const TARGETS = [
  { value: 'ground', label: 'Ground only' },
  { value: 'air', label: 'Flyers only' },
  { value: 'both', label: 'Both' },
];

export const TOWER_EFFECTS: readonly Effect<TowerType>[] = [
  {
    key: 'splash',
    name: 'Splash',
    about: 'Gives the same hit to all around the target.',
    initial: () => 1,
    fields: [{ label: 'Radius', ...CELLS }],
  },
  {
    key: 'slow',
    name: 'Slow',
    about: 'A hit slows the enemy. A factor of 0 stuns.',
    initial: () => ({ factor: 0.5, duration: 2 }),
    fields: [
      { part: 'factor', label: 'Speed factor', ...FACTOR },
      { part: 'duration', label: 'Slows for', ...SECONDS },
    ],
  },
  {
    key: 'burn',
    name: 'Burn',
    about: 'Damage over time, whatever the armour.',
    initial: () => ({ rate: 10, duration: 3 }),
    fields: [
      { part: 'rate', label: 'Burns', unit: 'damage/s' },
      { part: 'duration', label: 'Burns for', ...SECONDS },
    ],
  },
  {
    key: 'chain',
    name: 'Chain',
    about: 'A hit jumps on to the nearest enemy.',
    initial: () => ({ jumps: 2, range: 1.5, factor: 0.7 }),
    fields: [
      { part: 'jumps', label: 'Up to', unit: 'jumps', whole: true },
      { part: 'range', label: 'Jump range', ...CELLS },
      { part: 'factor', label: 'Damage factor', ...FACTOR, help: 'Multiplies the damage at each jump.' },
    ],
  },
  {
    key: 'damageType',
    name: 'Damage type',
    about: 'What an enemy’s resistances go by.',
    initial: () => 'magic',
    fields: [{ label: 'Deals', suggestions: damageTypesOf, placeholder: 'Plain' }],
  },
  {
    key: 'targeting',
    name: 'Targeting',
    about: 'Which of the enemies in range it picks.',
    initial: () => 'strongest',
    fields: [{ label: 'Picks', options: TARGETINGS }],
  },
  {
    key: 'targets',
    name: 'Ground or air',
    about: 'Whether it hits walkers, flyers or both.',
    initial: () => 'ground',
    fields: [{ label: 'Hits', options: TARGETS }],
  },
  {
    key: 'maxTargets',
    name: 'Several targets',
    about: 'Each of them gets a shot of its own.',
    initial: () => 2,
    fields: [{ label: 'At once', unit: 'enemies', whole: true, min: 1 }],
  },
  {
    key: 'minRange',
    name: 'Minimum range',
    about: 'It cannot pick an enemy that is nearer.',
    initial: ({ range }) => Math.min(1, tidy(range / 2)),
    fields: [{ label: 'From', ...CELLS }],
  },
  {
    key: 'shotSpeed',
    name: 'Shot speed',
    about: 'Its shots take time to land.',
    initial: () => 10,
    fields: [{ label: 'Speed', unit: 'cells/s', help: 'At 0 a shot lands at once.' }],
  },
  {
    key: 'upgrades',
    name: 'Upgrades',
    about: 'What it can become, for that type’s cost.',
    initial: () => [],
    List: UpgradeList,
  },
  { key: 'buildable', name: 'Upgrade only', about: 'It cannot be built, only upgraded to.', initial: () => false },
];
