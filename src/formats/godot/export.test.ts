import { expect, it } from 'vitest';
import { EVERY_NAME, EVERY_SHAPE, levelOf } from '../geometry/testing/levels.ts';
import { writeLevel } from '../index.ts';

it('writes a scene in pixels, with metadata for Godot 3 and for Godot 4', () => {
  const waypoints = [
    { x: 0, y: 0, out: { x: 1, y: 0 } },
    { x: 2, y: 1, in: { x: 0, y: -0.5 }, wait: 2 },
  ];
  const markers = [{ kind: 'slot', x: 1, y: 2 }];
  const level = levelOf({ name: 'Mill', paths: [{ name: 'Lane 1.5', waypoints }], markers });
  expect(writeLevel(level, 'godot').text).toMatchInlineSnapshot();
});

it('gives the nodes under each parent valid and distinct names', () => {
  const nodes = [...writeLevel(EVERY_NAME, 'godot').text.matchAll(/^\[node name="(.*?)" type="\w+"( parent="[^"]*")?/gm)];
  expect(nodes).toHaveLength(2 + EVERY_NAME.paths.length + EVERY_NAME.markers!.length);
  expect(new Set(nodes.map(([, name, parent]) => name + parent)).size).toBe(nodes.length);
  for (const [, name] of nodes) expect(name).toMatch(/^[^.:@/"%\\]+$/);
});

it('says what teleports and waits become', () => {
  expect(writeLevel(EVERY_SHAPE, 'godot').messages.map(({ text }) => text)).toEqual([
    'Left out: waves, enemies.',
    'A teleport becomes a straight part of its Path2D, marked in the metadata.',
    'A Path2D has no waits or speed factors. They are in its metadata, under "waypoints", for a script to apply.',
  ]);
});
