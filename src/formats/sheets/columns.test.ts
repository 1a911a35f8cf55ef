import { describe, expect, it } from 'vitest';
import { newLevel, newTowerType } from '../../level/create.ts';
import { LEVEL_SHAPE, type Shape } from '../shape.ts';
import { ENEMY_COLUMNS, GROUP_COLUMNS, propertyColumn, TOWER_COLUMNS, WAVE_COLUMNS, type Column } from './columns.ts';

const level = newLevel();
const [enemy, group, tower] = [level.enemies[0]!, level.waves[0]!.groups[0]!, newTowerType(level)];

function typed<Item>(columns: readonly Column<Item>[], item: Item, key: string, cell: string): Item | string {
  const written = columns.find((column) => column.key === key)!.write(item, cell, { level });
  return 'value' in written ? written.value : written.refusal;
}

function memberOf(owner: Shape, key: string): Shape {
  const list = owner.kind === 'object' ? owner.byName.get(key)?.shape : undefined;
  return list?.kind === 'list' ? list.member : owner;
}

function keysOf(shape: Shape): string[] {
  return (shape.kind === 'object' ? shape.fields : []).flatMap(({ key, shape: own }) =>
    own.kind === 'object' ? keysOf(own).map((part) => `${key}.${part}`) : key,
  );
}

describe('the columns', () => {
  it.each([
    [memberOf(LEVEL_SHAPE, 'waves'), WAVE_COLUMNS],
    [memberOf(memberOf(LEVEL_SHAPE, 'waves'), 'groups'), GROUP_COLUMNS],
    [memberOf(LEVEL_SHAPE, 'enemies'), ENEMY_COLUMNS],
    [memberOf(LEVEL_SHAPE, 'towertypes'), TOWER_COLUMNS],
  ])('cover every field of the schema (%#)', (shape, columns) => {
    const fields = keysOf(shape).filter((key) => !['properties', 'groups', 'sprite'].includes(key));
    expect(columns.map(({ key }) => key).sort()).toEqual(fields.sort());
  });

  it.each([
    ['1,5', 1.5],
    ['500 ms', 0.5],
    ['2s', 2],
    ['1:30', 90],
    ['1 200,5', 1200.5],
    ['', 1],
  ])('read %j as %d seconds', (cell, interval) => {
    expect(typed(GROUP_COLUMNS, group, 'interval', cell)).toEqual({ ...group, interval });
  });

  it('say why a cell is refused', () => {
    expect(typed(GROUP_COLUMNS, group, 'count', '2.5')).toBe('It must be a whole number (it is 2.5).');
    expect(typed(GROUP_COLUMNS, group, 'enemy', 'Bat')).toBe('There is no enemy called "Bat".');
    expect(typed(ENEMY_COLUMNS, enemy, 'health', '1,200')).toMatch(/could be 1200 or 1.2/);
    expect(typed(ENEMY_COLUMNS, enemy, 'speed', '')).toBe('It needs a number.');
  });

  it('start an effect from any part, and remove it with its first', () => {
    const slowing = { ...tower, slow: { factor: 0.5, duration: 4 } };
    expect(typed(TOWER_COLUMNS, tower, 'slow.duration', '4')).toEqual(slowing);
    expect(typed(TOWER_COLUMNS, slowing, 'slow.factor', '')).toStrictEqual(tower);
    expect(typed(ENEMY_COLUMNS, { ...enemy, flying: true }, 'flying', 'No')).toStrictEqual(enemy);
  });

  it('read lists in one cell', () => {
    expect(typed(ENEMY_COLUMNS, enemy, 'children', '3 grunts; Grunt')).toMatchObject({
      children: [3, 1].map((count) => ({ enemy: enemy.id, count })),
    });
    expect(typed(ENEMY_COLUMNS, enemy, 'resistances', 'fire × 0,5, ice: 200%')).toMatchObject({
      resistances: [
        { type: 'fire', factor: 0.5 },
        { type: 'ice', factor: 2 },
      ],
    });
  });

  it.each(['12', 12, 'true', true, '', ' a', '"a"', '007'])('keep the type of the property %j', (value) => {
    const column = propertyColumn<typeof enemy>('__proto__');
    const owner = { ...enemy, properties: { ['__proto__']: value } };
    expect(column.write(enemy, column.read(owner, { level }), { level })).toEqual({ value: owner });
  });
});
