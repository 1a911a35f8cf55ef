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
  expect(writeLevel(level, 'godot').text).toMatchInlineSnapshot(`
    "[gd_scene load_steps=2 format=2]

    [sub_resource type="Curve2D" id=1]
    bake_interval = 1
    _data = { "points": PoolVector2Array( 0, 0, 32, 0, 16, 16, 0, -16, 0, 0, 80, 48 ) }

    [node name="Mill" type="Node2D"]
    __meta__ = { "name": "Mill", "tile_size": 32, "grid_size": Vector2( 12, 9 ) }
    metadata/name = "Mill"
    metadata/tile_size = 32
    metadata/grid_size = Vector2( 12, 9 )

    [node name="Lane 1 5" type="Path2D" parent="."]
    curve = SubResource( 1 )
    __meta__ = { "name": "Lane 1.5", "path": "path1", "share": 1, "waypoints": [ { "id": "p1", "point": 0, "offset": 0 }, { "id": "p2", "point": 1, "offset": 76.616, "wait": 2 } ] }
    metadata/name = "Lane 1.5"
    metadata/path = "path1"
    metadata/share = 1
    metadata/waypoints = [ { "id": "p1", "point": 0, "offset": 0 }, { "id": "p2", "point": 1, "offset": 76.616, "wait": 2 } ]

    [node name="Markers" type="Node2D" parent="."]

    [node name="Slot" type="Position2D" parent="Markers" groups=[ "slot" ]]
    position = Vector2( 48, 80 )
    __meta__ = { "id": "m1", "kind": "slot", "name": "" }
    metadata/id = "m1"
    metadata/kind = "slot"
    metadata/name = ""
    "
  `);
});

it('gives the nodes under each parent valid and distinct names', () => {
  const nodes = [
    ...writeLevel(EVERY_NAME, 'godot').text.matchAll(/^\[node name="(.*?)" type="\w+"( parent="[^"]*")?/gm),
  ];
  expect(nodes).toHaveLength(2 + EVERY_NAME.paths.length + EVERY_NAME.markers!.length);
  expect(new Set(nodes.map(([, name, parent]) => name + parent)).size).toBe(nodes.length);
  for (const [, name] of nodes) expect(name).toMatch(/^[^.:@/"%\\]+$/);
});

it('refuses a place that no float holds', () => {
  const { text, messages } = writeLevel(levelOf({ markers: [{ x: 1e300, y: 0 }] }), 'godot');
  expect([text, messages]).toEqual(['', [{ severity: 'error', text: expect.stringContaining('1e+300 cells') }]]);
});

it('says what teleports and waits become', () => {
  expect(writeLevel(EVERY_SHAPE, 'godot').messages.map(({ text }) => text)).toEqual([
    'Left out: waves, enemies.',
    'A teleport becomes a straight part of its Path2D, marked in the metadata.',
    'A Path2D has no waits or speed factors. They are in its metadata, under "waypoints", for a script to apply.',
  ]);
});
