import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readLevel, writeLevel } from '../../formats/index.ts';
import { copyItems } from '../edits/fragment.ts';
import { removeItems } from '../edits/items.ts';
import { moveItems } from '../edits/transform.ts';
import { findItems, itemsOf, referencesTo } from '../items.ts';
import { ALL_KINDS, KINDS, MAP_KINDS, mapKind } from './index.ts';
import { idsOf } from './lists.ts';

const { level } = readLevel(readFileSync('src/formats/fixtures/version-2.json'));

function danglingIn(changed) {
  return ALL_KINDS.flatMap((kind) => {
    const ids = new Set(['', ...idsOf(itemsOf(changed, kind))]);
    return referencesTo(changed, kind).filter((id) => !ids.has(id));
  });
}

test.each(ALL_KINDS)('a copied %s is pasted under a fresh id, by way of a level file', (kind) => {
  const before = itemsOf(level, kind);
  const copied = readLevel(writeLevel(copyItems(level, kind, [before[0].id]).level, 'json').text).level;
  const pasted = KINDS[kind].paste({ level, selection: { kind: 'level', ids: [] } }, copied);
  // A tower type comes with its upgrades.
  const added = kind === 'towerType' ? copied.towerTypes.length : 1;
  expect(new Set(idsOf(itemsOf(pasted.level, kind))).size).toBe(before.length + added);
  expect(findItems(pasted.level, pasted.kind, pasted.ids)).toHaveLength(1);
  expect(danglingIn(pasted.level)).toEqual([]);
});

test.each(ALL_KINDS)('a deleted %s leaves no reference behind', (kind) => {
  for (const { id } of itemsOf(level, kind)) {
    const after = removeItems(level, kind, [id]).level;
    expect([findItems(after, kind, [id]), danglingIn(after)]).toEqual([[], []]);
  }
});

test.each(MAP_KINDS)('a moved %s is hit, and has its bounds, at its new place', (kind) => {
  const { id } = itemsOf(level, kind)[0];
  const moved = itemsOf(
    moveItems(level, { kind, ids: [id] }, () => ({ x: 90, y: 80 })),
    kind,
  );
  expect(idsOf(mapKind(kind).hit(moved, { x: 90.1, y: 80 }, 0.2))).toEqual([id]);
  expect(mapKind(kind).bounds(moved[0])).toMatchObject({ left: 90, top: 80 });
});
