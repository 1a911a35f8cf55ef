import { expect, test } from 'vitest';
import type { Level } from '../schema.ts';
import { planLevel } from '../testing/planLevel.ts';
import { findProblems } from './index.ts';

const archer = (more: object) => planLevel([], { towerTypes: [{ id: 'bow', range: 3, damage: 9, rate: 1, ...more }] });
const slowing = (factor: number) => archer({ slow: { factor, duration: 2 } });
const marked = (...markers: object[]) =>
  planLevel([], { markers: markers.map((more, i) => ({ kind: 'slot', x: i, y: 1, ...more })) });
const kinds = (...all: string[]) => marked(...all.map((kind) => ({ kind })));
const resisting = (damageType: string, ...types: string[]) =>
  planLevel([], {
    enemies: [{ id: 'grunt', speed: 1, resistances: types.map((type, i) => ({ type, factor: 0.5 + i })) }],
    towerTypes: archer({ damageType }).towerTypes,
  });

// prettier-ignore
test.each<[code: string, place: string, text: string, level: Level, mended: Level]>([
  ['misspelt-slot', 'markers.1.kind', '2 markers have the kind "slots"', kinds('base', 'slots', 'slots'), kinds('base', 'slot', 'slot')],
  ...['Slot', 'solt', 'slt', 'slor', 'tower_slot', 'TowerSlots'].map((kind) =>
    ['misspelt-slot', 'markers.0.kind', `1 marker has the kind "${kind}"`, kinds(kind), kinds('slot')]),
  ...['Fire', 'fier', 'fir', 'firre', 'fite', 'fire '].map((type) =>
    ['misspelt-resistance', 'enemies.0.resistances.1.type', `to "${type}"`, resisting('fire', 'ice', type), resisting('fire', 'ice', 'fire')]),
  ['misspelt-resistance', 'enemies.0.resistances.0.type', 'none to "Fire"', resisting('Fire', 'fire'), resisting('Fire', 'Fire')],
  ['refund-above-cost', 'refund', '(7000 %)', planLevel([], { refund: 70 }), planLevel([], { refund: 0.7 })],
  ['refund-above-cost', 'refund', '(150 %)', planLevel([], { refund: 1.5 }), planLevel([], { refund: 1 })],
  ['min-range-past-range', 'towerTypes.0.minRange', 'is 5 and its range 3', archer({ minRange: 5 }), archer({})],
  ['min-range-past-range', 'towerTypes.0.minRange', 'covers no ground', archer({ minRange: 3 }), archer({})],
  ['slow-hurries', 'towerTypes.0.slow.factor', 'speed by 40', slowing(40), slowing(0.4)],
  ['slow-hurries', 'towerTypes.0.slow.factor', 'speed by 2', slowing(2), slowing(0.5)],
  ['repeated-resistance', 'enemies.0.resistances.2', 'to "fire"', resisting('fire', 'fire', 'ice', 'fire'), resisting('fire', 'fire', 'ice')],
  ['slot-off-map', 'markers.1', 'A slot lies off the map, at 16, 1', marked({}, { x: 16 }), marked({})],
  ['slot-off-map', 'markers.1', 'The slot "tower" lies off', marked({}, { y: -1, name: 'tower' }), marked({})],
  ['repeated-slot', 'markers.2', 'same middle as another, at 0, 1', marked({}, {}, { x: 0 }), marked({}, {})],
])('%s at %s says %s, and its fix gives the level that was meant', (code, place, text, level, mended) => {
  const problems = findProblems(level);
  expect(problems).toMatchObject([{ code, severity: 'warning', text: expect.stringContaining(text) }]);
  expect(problems[0].place.join('.')).toBe(place);
  expect(problems[0].fix?.apply(level)).toEqual(mended);
  expect(findProblems(mended)).toEqual([]);
});

test.each(
  Object.entries({
    'kinds of the game': kinds('', 'slow', 'Plot', 'loot', 'itemSlot', 'base'),
    'a resistance to what no tower deals yet': resisting('fire', 'poison', ''),
    'a resistance where towers deal no type': resisting('', 'ice', 'a'),
    'resistances to both of two like types': resisting('cold', 'gold', 'cold'),
    'types of one letter': resisting('a', 'b'),
    'a full refund': planLevel([], { refund: 1 }),
    'a ring of range': archer({ minRange: 2.5 }),
    'a stun': slowing(0),
    "a slot on the map's edge": marked({ x: 15.5 }, { y: -0.5 }),
    "the game's markers off the map or on a slot": marked({}, { kind: 'base', x: 0 }, { kind: 'base', x: 99 }),
  }),
)('no problem in %s', (_, level) => expect(findProblems(level)).toEqual([]));
