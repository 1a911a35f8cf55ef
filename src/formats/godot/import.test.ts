import { expect, test } from 'vitest';
import { importLevel } from '../index.ts';
import { companionsOf, said, taken } from '../scene/testing/found.ts';

const CURVE = '_data = {\n"points": PackedVector2Array(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 100, 0)\n}\n';
const HEAD = `[gd_scene format=3]\n[sub_resource type="Curve2D" id="c"]\n${CURVE}`;
const node = (name: string, type: string, parent: string, properties = '') =>
  `[node name="${name}"${type && ` type="${type}"`}${parent && ` parent="${parent}"`}]\n${properties}\n`;
const ROOT = node('Map', 'Node2D', '', 'position = Vector2(1000, 0)');
const path = (parent: string, name = 'Way') => node(name, 'Path2D', parent, 'curve = SubResource("c")');
const markers = (parent: string, ...names: string[]) =>
  names.map((name, i) => node(name, 'Marker2D', parent, `position = Vector2(${i * 50}, ${(i % 2) * 50})`)).join('');

test.each([
  ['Node2D', 'position = Vector2(5, 7)\nrotation = 1.5708\nscale = Vector2(2, 3)', '1005,7 1005,207'],
  ['Node2D', 'rotation_degrees = 180.0', '1000,0 900,0'],
  ['Node2D', 'transform = Transform2D(0, -1, 1, 0, 3, 4)', '1003,4 1003,-96'],
  ['Node2D', 'top_level = true\nposition = Vector2(5, 7)', '5,7 105,7'],
  ['Node', '', '0,0 100,0'],
  ['Node3D', 'transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 9, 9, 9)', '0,0 100,0'],
  ['Sprite2D', 'offset = Vector2(50, 50)', '1000,0 1100,0'],
  ['CanvasLayer', 'offset = Vector2(50, 60)', '50,60 150,60'],
  ['Control', 'offset_left = 10.0\noffset_top = 20.0', '1010,20 1110,20'],
  ['Panel', 'margin_left = 10.0\nrect_scale = Vector2( 2, 2 )\nrect_pivot_offset = Vector2( 5, 0 )', '1005,0 1205,0'],
])('a curve goes through a %s with %j', (type, properties, points) => {
  expect(taken(HEAD + ROOT + node('Holder', type, '.', properties) + path('Holder'))).toEqual({ Way: points });
});

test('a CanvasLayer moves a curve even through a plain Node', () => {
  const layer = node('Top', 'CanvasLayer', '.', 'offset = Vector2(5, 6)') + node('Plain', 'Node', 'Top');
  expect(taken(HEAD + ROOT + layer + path('Top/Plain'))).toEqual({ Way: '5,6 105,6' });
});

test('skew leans the y axis', () => {
  const line = node('Road', 'Line2D', '', 'skew = 0.523599\npoints = PackedVector2Array(0, 0, 0, 100)\nclosed = true');
  expect(taken(`[gd_scene format=3]\n${line}`)).toEqual({ Road: '0,0 -50,86.6 loop' });
});

test.each([
  ['Path', 'transform = Transform( 0, 0, 1, 0, 1, 0, -1, 0, 0, 10, 3, 20 )'],
  ['Path3D', 'position = Vector3(10, 3, 20)\nrotation_degrees = Vector3(0, 90, 0)'],
])('a %s is seen from above, with +z down the screen', (type, properties) => {
  const points = [
    [0, 0, 0],
    [4, 1, 0],
    [4, 0, 6],
  ]
    .map((at) => `0, 0, 0, 0, 0, 0, ${at.join(', ')}`)
    .join(', ');
  const curve = `[sub_resource type="Curve3D" id=1]\nclosed = true\n_data = {"points": PoolVector3Array( ${points} )}\n`;
  const scene = `[gd_scene format=2]\n${curve}${node('Way', type, '', `${properties}\ncurve = SubResource( 1 )`)}`;
  expect(taken(scene)).toEqual({ Way: '10,20 10,16 16,16 loop' });
  expect(said(scene)).toContain('+z down and y left out');
});

test('markers are walked in sibling order, and build spots and decoration are not', () => {
  const scene = [
    HEAD + node('Map', 'Node2D', ''),
    node('Paths', 'Node2D', '.') + node('North', 'Node2D', 'Paths') + markers('Paths/North', 'C', 'A', 'B'),
    node('Banner', 'Sprite2D', 'Paths/North', 'position = Vector2(9, 9)'),
    node('South', 'Node2D', 'Paths', 'position = Vector2(0, 200)') + markers('Paths/South', '1', '2'),
    node('TowerSpots', 'Node2D', '.') + markers('TowerSpots', 'Spot1', 'Spot2', 'Spot3'),
  ].join('');
  expect(taken(scene)).toEqual({ North: '0,0 50,50 100,0', South: '0,200 50,250' });
  expect(said(scene)).toContain('Not taken as waypoints of "North": "Banner"');
  expect(importLevel(scene, { markers: true }).level.markers.map(({ kind }) => kind)).toEqual(['slot', 'slot', 'slot']);
});

test('under a path, a marker of any name is a waypoint', () => {
  const run = node('Route', 'Node', '.') + markers('Route', 'SpawnPoint', 'Lake', 'Tower');
  expect(taken(HEAD + node('TowerDefense', 'Node2D', '') + run)).toEqual({ Route: '0,0 50,50 100,0' });
});

test.each(['PackedVector2Array(1, 2, 30, 2)', 'Array[Vector2i]([Vector2i(1, 2), Vector2i(30, 2)])'])(
  "a script's %s is a path",
  (list) => {
    expect(taken(`[gd_resource format=3]\n[resource]\nwaypoints = ${list}`)).toEqual({ waypoints: '1,2 30,2' });
    expect(taken(`${HEAD}${ROOT}enemy_path = ${list}`)).toEqual({ enemy_path: '1001,2 1030,2' });
  },
);

test('a run whose names say nothing is a guess, and yields to a Path2D', () => {
  const scene = HEAD + ROOT + node('Things', 'Node2D', '.') + markers('Things', 'Gate', 'Ford', 'Keep');
  expect(said(scene)).toContain('"Things" is a guess');
  expect(Object.keys(taken(scene + path('.') + path('.', 'CameraPath')))).toEqual(['Way']);
});

test('every kind of value is passed over', () => {
  const values = String.raw`script/source = "extends Node
[node name=\"Fake\" type=\"Path2D\"]
var a = \"\\\""
; a comment
a = Array[ExtResource("1")]([SubResource("c"), null])
b = Dictionary[StringName, int]({&"k": 1, ^"a/b": -inf, })
"c d" = PackedByteArray("AAAAAQ==")
0:0/0/e = PackedStringArray("a)", "b")
f = Object(InputEventKey,"pressed":false,"at":Vector2(1e-05, nan))
g = @"../x"
`;
  expect(taken(HEAD + node('Map', 'Node2D', '', values) + path('.'))).toEqual({ Way: '0,0 100,0' });
});

test('a curve or a scene in another file is taken if it came along, and otherwise named', () => {
  const head = `[gd_scene format=3]\n[ext_resource type="PackedScene" path="res://maps/lane.tscn" id="1"]\n`;
  const scene = `${head}${ROOT}[node name="East" parent="." instance=ExtResource("1")]\n${node('Way', '', 'East', 'position = Vector2(0, 8)')}`;
  const lane = `[gd_scene format=3]\n[ext_resource path="res://maps/a.tres" id="1"]\n${node('Lane', 'Node2D', '', 'scale = Vector2(2, 2)')}${node('Way', 'Path2D', '.', 'curve = ExtResource("1")')}`;
  const curve = `[gd_resource type="Curve2D" format=3]\n[resource]\n${CURVE}`;
  expect(taken(scene, { 'maps/lane.tscn': lane, 'old/a.tres': '', 'maps/a.tres': curve })).toEqual({
    Way: '1000,16 1200,16',
  });
  expect(said(scene)).toMatch(/^error: .*did not come along: "lane.tscn"/);
  expect(said(lane)).toMatch(/^error: .*did not come along: "a.tres"/);
  expect(said(scene, { companions: companionsOf({ 'lane.tscn': scene }) })).toContain('holds itself');
});

test.each([
  ['2', node('Ground', 'TileMap', '.', 'tile_set = SubResource("t")'), 64],
  ['2', node('Ground', 'TileMap', '.', 'cell_size = Vector2( 40, 40 )'), 40],
  ['3', node('Ground', 'TileMapLayer', '.', 'scale = Vector2(3, 3)\ntile_set = SubResource("t")'), 48],
])('the tile size is that of a tile map of format %s', (format, tiles, tileSize) => {
  const scene = `${HEAD.replace('3', format)}[sub_resource type="TileSet" id="t"]\n${ROOT}${tiles}${path('.')}`;
  expect(importLevel(scene).level.grid.tileSize).toBe(tileSize);
  expect(said(scene)).toBe('warning: Left out the tiles of: "Ground".');
});

test.each([
  [Buffer.from('RSRC\0\0\0\0\0\0\0\0\x04\0\0\0'), 'save it as .tscn or .tres'],
  [HEAD + ROOT + node('Way', 'Path2D', '.'), 'A script may give "Way" its points'],
  [HEAD.slice(0, -12), 'cut short'],
  [HEAD.replace('100, 0', '100') + path(''), 'each point needs 6 numbers, and there are 11'],
  [HEAD.replace('100', 'nan') + path(''), 'not a number'],
  [`${HEAD}a = ${'['.repeat(100)}`, 'nested past the limit'],
  ['[gd_resource type="Theme" format=3]\n[resource]\n', '("Theme") holds no Curve2D'],
])('refusal %# gives its cause', (file, cause) => {
  expect(importLevel(file).messages).toMatchObject([{ severity: 'error', text: expect.stringContaining(cause) }]);
});

const SCENE = '[gd_scene format=3]\n' + node('Level', 'Node2D', '');
const scripted = (fields: string) => `script = ExtResource("1")\n${fields}`;
/** A at 0,0, B at 64,0 and so on, each with these fields of a script. */
const waypoints = (...fields: string[]) =>
  SCENE +
  node('Waypoints', 'Node2D', '.') +
  fields
    .map((own, i) => node('ABCDE'[i], 'Marker2D', 'Waypoints', `position = Vector2(${i * 64}, 0)\n${scripted(own)}`))
    .join('');
const to = (name: string, field = 'next') => `${field} = NodePath("../${name}")`;

test.each(['[%]', 'Array[NodePath]([%])'])("a script's list of nodes, as %s, gives the order", (list) => {
  const entries = ['A', 'C', 'Gone', 'B'].map((name) => `NodePath("../Waypoints/${name}")`).join(', ');
  const scene =
    waypoints('', '', '') + node('Spawner', 'Node', '.', scripted(`waypoints = ${list.replace('%', entries)}`));
  expect(taken(scene)).toEqual({ 'Spawner.waypoints': '0,0 128,0 64,0' });
  expect(said(scene)).toContain('Left out 1 of the entries');
});

test.each([
  [[to('C'), '', to('B')], '0,0 128,0 64,0'],
  [[to('C'), to('A'), to('B')], '0,0 128,0 64,0 loop'],
  [['', to('C', 'previous'), to('A', 'previous')], '0,0 128,0 64,0'],
  [[to('E'), '', '', '', ''], '0,0 64,0 128,0 192,0 256,0'],
])('the references %j give %s', (fields, points) => {
  expect(taken(waypoints(...fields))).toEqual({ Waypoints: points });
});

test('several next nodes are a fork, and a reference back is a loop', () => {
  const fork = 'next_points = [NodePath("../C"), NodePath("../D")]\nwait = 1.5';
  const { paths } = importLevel(waypoints(to('B'), fork, to('B'), to('E'), '')).level;
  const [[, b, c], [d]] = paths.map((each) => each.waypoints);
  expect(paths.map((each) => each.waypoints.length)).toEqual([3, 2]);
  expect(b).toMatchObject({ properties: { wait: 1.5 }, links: [{ to: d.id }] });
  expect(c.links).toMatchObject([{ to: b.id }]);
});

test('a spawn and a goal beside the waypoints are told of first, and can be picked with them', () => {
  const ends =
    node('Spawn', 'Marker2D', '.', 'position = Vector2(0, 96)') +
    node('Goal', 'Marker2D', '.', 'position = Vector2(64, 96)');
  const scene = waypoints('', '') + ends + node('EnemySpawner', 'Node2D', '.');
  expect(taken(scene)).toEqual({ Waypoints: '0,0 64,0' });
  expect(said(scene)).toMatch(/^warning: Enemies may start at "Spawn" and end at "Goal"/);
  const { level, messages } = importLevel(scene, { pick: ['Spawn+Waypoints+Goal'], tileSize: 32, origin: 'top-left' });
  expect(level.paths[0].waypoints.map(({ x, y }) => `${x},${y}`)).toEqual(['0,3', '0,0', '2,0', '2,3']);
  expect(JSON.stringify(messages)).not.toContain('Waypoints');
});

test('an empty container is no slot', () => {
  const others = ['Turrets', 'TowerSlots', 'BuildSpotContainer', 'TowerPos'].map((name) => node(name, 'Node2D', '.'));
  expect(importLevel(waypoints('', '') + others.join(''), { markers: true }).level.markers).toMatchObject([
    { name: 'TowerPos' },
  ]);
});
