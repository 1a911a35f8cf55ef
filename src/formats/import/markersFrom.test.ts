import { expect, test } from 'vitest';
import { importLevel, writeLevel } from '../index.ts';
import { entities, entity, level, points, project } from '../ldtk/testing/projects.ts';
import { tmxMap } from '../tiled/testing/maps.ts';

const ROAD = '<objectgroup name="Roads"><object x="5" y="5"><polyline points="0,0 50,0"/></object></objectgroup>';
const mapOf = (objects: string, layer = 'Things', road = ROAD) =>
  tmxMap(`${road}<objectgroup name="${layer}">${objects}</objectgroup>`, 9, 9);

function imported(text: string, options = {}) {
  const { level: made, messages } = importLevel(text, { markers: true, ...options });
  const sketch = made.markers?.map(({ kind, x, y, width, height }) => `${kind} ${x},${y} ${width}x${height}`);
  return { ...made, sketch, said: messages.map((message) => message.text).join('\n') };
}

test.each([
  ['<object x="20" y="30"><point/></object>', 'Things 1.5,2.5 0x0'],
  ['<object class="Base" x="20" y="30" width="20" height="10"/>', 'Base 2.5,3 2x1'],
  ['<object type="Base" x="20" y="30" width="20" height="10" rotation="90"/>', 'Base 1,3.5 1x2'],
  ['<object gid="1" x="20" y="30" width="10" height="20"/>', 'Things 2,1.5 1x2'],
  ['<object gid="1" x="20" y="30" width="10" height="20" rotation="180"/>', 'Things 1,3.5 1x2'],
  ['<object x="20" y="30" width="40" height="20"><ellipse/></object>', 'Things 3.5,3.5 4x2'],
  ['<object type="zone" x="20" y="30"><polygon points="0,0 30,0 0,-20"/></object>', 'zone 3,1.5 3x2'],
])('%s is the marker %s', (object, marker) => {
  expect(imported(mapOf(object)).sketch).toEqual([marker]);
});

test('a turned circle keeps its size, and the loss of its shape is told', () => {
  const { markers, said } = imported(
    mapOf('<object x="50" y="0" width="20" height="20" rotation="45"><ellipse/></object>'),
  );
  expect(markers[0]).toMatchObject({ x: 4.5, y: expect.closeTo(Math.SQRT2 - 0.5), width: 2, height: 2 });
  expect(said).toContain('1 ellipse, polygon or turned object');
});

test('names, texts and properties come along', () => {
  const properties = '<properties><property name="health" type="int" value="5"/></properties>';
  const objects = `<object name="Keep" type="base">${properties}</object><object><text>Welcome</text></object>`;
  expect(imported(mapOf(objects)).markers).toMatchObject([
    { name: 'Keep', properties: { health: 5 } },
    { name: 'Welcome' },
  ]);
});

test.each([
  ['type="towerBase"', 'Things', 'slot'],
  ['name="Build spot 3"', 'Things', 'slot'],
  ['', 'tower_placement', 'slot'],
  ['', 'Towers', 'slot'],
  ['type="Slot" width="80"', 'Things', 'slot'],
  ['name="Slot no. 3"', 'Things', 'slot'],
  ['type="tree"', 'Build spots', 'tree'],
  ['', 'No build spots', 'No build spots'],
  ['type="nonBuildable"', 'Things', 'nonBuildable'],
  ['type="JumpPad"', 'Things', 'JumpPad'],
  ['type="Cannon"', 'Towers', 'Cannon'],
  ['width="80" height="30"', 'Buildable', 'Buildable'],
])('an object with %s on the layer %s has the kind %s', (attributes, layer, kind) => {
  expect(imported(mapOf(`<object ${attributes}/>`, layer)).markers[0].kind).toBe(kind);
});

test('says which objects are no slots in spite of their layer, and why', () => {
  const { markers, said } = imported(mapOf('<object/><object type="tree"/><object width="50"/>', 'Build spots'));
  expect(markers.map(({ kind }) => kind)).toEqual(['slot', 'tree', 'Build spots']);
  expect(said).toMatch(/class counts before its name and layer: 1 object of the kind "tree"/);
  expect(said).toMatch(/at most 4 cells a side: 1 object of the kind "Build spots"/);
});

test('what is hidden in Tiled or LDtk is left out, and that is told', () => {
  const old = '<group visible="0"><objectgroup name="Old slots"><object/></objectgroup></group>';
  expect(imported(mapOf('<object type="slot" visible="0"/><object type="base"/>', 'Things', ROAD + old))).toMatchObject(
    {
      markers: [{ kind: 'base' }],
      said: 'Left out, as hidden in the map: 2 objects on the layers "Old slots", "Things".',
    },
  );
  const layers = [
    entities([entity('Mob', [0, 1], points([[3, 1]]))]),
    entities([entity('Slot', [3, 2])], { visible: false }),
  ];
  expect(imported(project([level('Meadow', layers)]))).toMatchObject({
    sketch: undefined,
    said: expect.stringContaining('as hidden in the map: 1 object'),
  });
});

// The places are those at which tmxrasterizer draws these objects.
test.each([
  ['gid="1" width="32" height="32"', 'slot 5,3.5 1x1'],
  ['gid="1" width="64" height="64"', 'slot 6.5,3.5 2x2'],
  ['gid="1" width="32" height="32" rotation="90"', 'slot 3.5,5 1x1'],
  ['gid="2147483649" width="32" height="32"', 'slot 5,3.5 1x1'],
])("a tile object with %s is moved by its tileset's offset, and a path of them is not", (attributes, marker) => {
  const map = `<map orientation="orthogonal" width="12" height="12" tilewidth="32" tileheight="32">
    <tileset firstgid="1" tilewidth="32" tileheight="32" tilecount="1" columns="1">
      <tileoffset x="32" y="16"/><image source="o.png" width="32" height="32"/>
    </tileset>
    <objectgroup name="Path"><object name="wp1" gid="1" y="32"/><object name="wp2" gid="1" x="64" y="32"/></objectgroup>
    <objectgroup name="Slots"><object x="128" y="128" ${attributes}/></objectgroup></map>`;
  const { sketch, paths } = imported(map);
  expect(sketch).toEqual([marker]);
  expect(paths[0].waypoints.map(({ x, y }) => `${x},${y}`)).toEqual(['0,0', '2,0']);
});

test('without the option a map gives what it always did, and only then are its objects said to be left out', () => {
  const map = mapOf('<object type="slot"/>');
  const [plain, marked] = [imported(map, { markers: undefined }), imported(map)];
  expect(plain).toMatchObject({ version: 1, sketch: undefined, said: expect.stringContaining('Left out') });
  expect(marked).toMatchObject({ version: 2, paths: plain.paths, said: '' });
});

test('the objects of a path are no markers, and those of a doubtful one are unless it is taken', () => {
  const run = (name: string) => [0, 1, 2].map((i) => `<object name="${name}${i}" x="${i}0"><point/></object>`).join('');
  const map = mapOf(run('wp'), 'Things', `<objectgroup name="Dots">${run('dot')}</objectgroup>`);
  expect(imported(map)).toMatchObject({ paths: [{ name: 'Things' }], markers: { length: 3 }, said: '' });
  expect(imported(map, { pick: ['Dots'] }).markers).toBeUndefined();
});

test('an exported marker comes back unasked, and a copy of it under a new id', () => {
  const map = JSON.parse(writeLevel(importLevel(mapOf('<object type="slot"/>'), { markers: true }).level, 'tmj').text);
  const { objects } = map.layers.at(-1);
  objects.push(objects[0], { x: 1, y: 1, type: 'base' });
  const text = JSON.stringify(map);
  expect(imported(text, { markers: false }).markers.map(({ id }) => id)).toEqual(['m1', 'm2']);
  expect(imported(text).markers.map(({ kind }) => kind)).toEqual(['slot', 'slot', 'base']);
});

test('LDtk entities stand by their pivots and layer offsets, and one with a path is no marker', () => {
  const fields = [
    { __identifier: 'name', __type: 'String', __value: 'Keep' },
    { __identifier: 'loot', __type: 'Array<Int>', __value: [1] },
  ];
  const things = [
    { ...entity('Castle', [1, 1], ...fields), px: [24, 32], __pivot: [0.5, 1], width: 48, height: 32 },
    entity('TowerSlot', [3, 2]),
    entity('Mob', [0, 1], points([[3, 1]])),
  ];
  const { sketch, markers, said } = imported(project([level('Meadow', [entities(things, { __pxTotalOffsetX: 16 })])]));
  expect(sketch).toEqual(['Castle 2,0.5 3x2', 'slot 4,2 1x1']);
  expect(markers[0].name).toBe('Keep');
  expect(said).toBe('Left out markers\' fields that are not text, a number or a boolean: "loot".');
});
