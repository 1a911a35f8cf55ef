import { describe, expect, test } from 'vitest';
import { readLevel, writeLevel } from '../../formats/index.ts';
import { newLevel } from '../create.ts';
import { addEnemyPreset, addTowerPreset } from '../edits/addPreset.ts';
import { copyItems } from '../edits/fragment.ts';
import { changeIds, patchItems, removeItems } from '../edits/items.ts';
import { newIds } from '../items.ts';
import { ENEMY_PRESETS, TOWER_PRESETS } from '../presets.ts';
import { levelSchema } from '../schema.ts';
import { KINDS } from './index.ts';
import { idsOf } from './lists.ts';

const [A, B, C] = [1, 2, 3].map((x) => ({ x, y: 0 }));

const level = levelSchema.parse({
  ...newLevel(),
  enemies: ENEMY_PRESETS.splitter.items,
  towerTypes: [...TOWER_PRESETS.archer.items, { id: 'cannon', name: 'Cannon', range: 3, damage: 60, rate: 1 }],
  towers: [{ id: 't1', type: 'archer', ...C }],
  waves: ['w1', 'w2', 'w3'].map((id) => ({ id, groups: [{ id: `g${id}`, enemy: 'splitter' }] })),
  plans: [
    {
      id: 'plan1',
      name: 'Rush',
      steps: [
        { do: 'build', type: 'archer', ...A },
        { do: 'build', type: 'cannon', ...B, wave: 'w2' },
        { do: 'upgrade', type: 'archer2', ...A },
        { do: 'upgrade', type: 'archer3', ...A },
        { do: 'call', wave: 'w3' },
        { do: 'sell', ...A },
        { do: 'build', type: 'cannon', ...A },
        { do: 'sell', ...A },
        { do: 'sell', ...C },
      ],
    },
  ],
});

const stepsOf = ({ plans }) =>
  plans[0].steps.map((step) => [step.do, step.type, step.x, step.wave].filter(Boolean).join(' '));
const namesOf = (items) => items.map(({ name }) => name);

function paste(from, kind, ids, into) {
  const copied = readLevel(writeLevel(copyItems(from, kind, ids).level, 'json').text).level;
  return KINDS[kind].paste({ level: into, selection: { kind: 'level', ids: [] } }, copied);
}

describe('deleting', () => {
  test('a child takes it from its parent', () => {
    const after = removeItems(level, 'enemy', ['splinter']);
    expect(after.level.enemies[0]).not.toHaveProperty('children');
    expect(after.effects).toEqual(['Splitter lost a child.']);
  });

  test('a tower type takes its upgrades, its towers and every step that works on one of them', () => {
    const after = removeItems(level, 'towerType', ['archer']);
    expect(idsOf(after.level.towerTypes)).toEqual(['cannon']);
    expect(stepsOf(after.level)).toEqual(['build cannon 2 w2', 'call w3', 'build cannon 1', 'sell 1']);
    expect(after.effects).toEqual([
      '1 tower went with it.',
      'Archer II and Archer III went too.',
      'Rush lost 5 steps.',
    ]);
  });

  test('a tower type takes the steps that name its tower by another point of the same cell', () => {
    const steps = [
      { do: 'build', type: 'cannon', ...A, at: 0 },
      { do: 'sell', x: A.x + 0.25, y: A.y, at: 0 },
    ];
    expect(
      stepsOf(removeItems(patchItems(level, 'plan', ['plan1'], { steps }), 'towerType', ['cannon']).level),
    ).toEqual([]);
  });

  test('an upgrade leaves the tower to be built and sold', () => {
    const after = removeItems(level, 'towerType', ['archer2']);
    expect(stepsOf(after.level)).toEqual(stepsOf(level).toSpliced(2, 2));
    expect(after.effects).toEqual(['Archer III went too.', 'Archer lost an upgrade.', 'Rush lost 2 steps.']);
  });

  test.each([
    ['another type leads to', patchItems(level, 'towerType', ['cannon'], { upgrades: [{ to: 'archer2' }] })],
    ['stands on the map', patchItems(level, 'tower', ['t1'], { type: 'archer2' })],
    ['can be built', patchItems(level, 'towerType', ['archer2'], { buildable: true })],
  ])('a tower type spares an upgrade that %s', (_, before) => {
    expect(idsOf(removeItems(before, 'towerType', ['archer']).level.towerTypes)).toEqual([
      'archer2',
      'archer3',
      'cannon',
    ]);
  });

  test.each([
    [['w1'], ['w2', 'w3'], []],
    [['w2'], ['w3', 'w3'], ['1 plan step now waits for Wave 2.']],
    [['w2', 'w3'], ['w1', 'w1'], ['2 plan steps now wait for Wave 1.']],
    [['w1', 'w2', 'w3'], [], ['2 plan steps now wait for no wave.']],
  ])('the waves %j leaves steps waiting for %j', (ids, waves, effects) => {
    const after = removeItems(level, 'wave', ids);
    expect([after.level.plans![0].steps.flatMap(({ wave }) => wave ?? []), after.effects]).toEqual([waves, effects]);
  });
});

test.each([
  ['enemy', 'splinter'],
  ['enemy', 'splitter'],
  ['towerType', 'archer'],
  ['towerType', 'archer2'],
  ['wave', 'w2'],
] as const)('every reference follows a new id for the %s %s', (kind, id) => {
  const renamed = JSON.parse(JSON.stringify(level).replaceAll(`"${id}"`, '"other"'));
  expect(changeIds(level, kind, new Map([[id, 'other']]))).toEqual(renamed);
});

test('an id that a child, an upgrade or a step still names is not given out again', () => {
  const broken = {
    ...level,
    enemies: [{ ...level.enemies[0], children: [{ enemy: 'enemy1', count: 1 }] }],
    towerTypes: [{ ...level.towerTypes[0], upgrades: [{ to: 'towerType1' }] }],
    plans: [{ id: 'plan1', name: '', steps: [{ do: 'build' as const, type: 'towerType2', wave: 'w4', at: 0 }] }],
  };
  expect((['enemy', 'towerType', 'wave'] as const).map((kind) => newIds(broken, kind)())).toEqual([
    'enemy2',
    'towerType3',
    'w5',
  ]);
});

describe('pasting', () => {
  test.each([
    ['enemy', 'splitter', 'Splinter came with it.'],
    ['wave', 'w1', 'Splitter and Splinter came with it.'],
    ['group', 'gw1', 'Splitter and Splinter came with it.'],
  ])('the %s %s into another level brings the children, under their ids', (kind, id, told) => {
    const pasted = paste(level, kind, [id], newLevel());
    expect(pasted.level.enemies.slice(1)).toStrictEqual(level.enemies);
    expect([pasted.ids.length, pasted.effects]).toEqual([1, [told]]);
  });

  test.each([
    ['towerType', 'archer'],
    ['tower', 't1'],
  ])('the %s %s into another level brings the upgrades', (kind, id) => {
    expect(paste(level, kind, [id], newLevel()).level.towerTypes).toEqual(level.towerTypes.slice(0, 3));
  });

  test('a second splitter shares the child, unless that was copied too', () => {
    const alone = paste(level, 'enemy', ['splitter'], level).level.enemies;
    expect(alone.slice(2)).toMatchObject([{ name: 'Splitter 2', children: [{ enemy: 'splinter', count: 3 }] }]);
    const both = paste(level, 'enemy', ['splitter', 'splinter'], level).level.enemies;
    expect(both.slice(2)).toMatchObject([{ children: [{ enemy: both[3].id }] }, { name: 'Splinter 2' }]);
  });

  test('a second tower type has upgrades of its own', () => {
    const added = paste(level, 'towerType', ['archer'], level).level.towerTypes.slice(4);
    expect(added.map(({ upgrades }) => upgrades?.[0].to)).toEqual([added[1].id, added[2].id, undefined]);
  });

  test('a tower whose type the level has by name brings no upgrades that nothing would lead to', () => {
    const into = removeItems(addTowerPreset(newLevel(), TOWER_PRESETS.archer).level, 'towerType', ['archer2']).level;
    expect(namesOf(paste(level, 'tower', ['t1'], into).level.towerTypes)).toEqual(['Archer']);
  });

  test('a child that was missing is not taken for a stranger with its id', () => {
    const orphaned = { ...level, enemies: level.enemies.slice(0, 1) };
    const into = addEnemyPreset(newLevel(), ENEMY_PRESETS.splitter).level;
    expect(paste(orphaned, 'enemy', ['splitter'], into).level.enemies.at(-1)).not.toHaveProperty('children');
  });

  test('a circle of upgrades arrives whole', () => {
    const circle = patchItems(level, 'towerType', ['archer3'], { upgrades: [{ to: 'archer' }] });
    expect(paste(circle, 'towerType', ['archer2'], newLevel()).level.towerTypes).toEqual(circle.towerTypes.slice(0, 3));
  });
});
