import { expect, test } from 'vitest';
import { surveyFile } from '../import/surveyFile.ts';
import { imported } from '../tiled/testing/objects.ts';
import { CAVES, entities, entity, level, points, project } from './testing/projects.ts';

const refTo = (entityIid: string) => ({ entityIid });
const field = (__identifier: string, __value: unknown) => {
  const kind = typeof [__value].flat()[0] === 'object' ? 'EntityRef' : 'Int';
  return { __identifier, __type: Array.isArray(__value) ? `Array<${kind}>` : kind, __value };
};
/** Its iid is its column. */
const at = (x: number, kind: string, fields = {}) => ({
  ...entity(kind, [x, 0], ...Object.entries(fields).map(([name, value]) => field(name, value))),
  iid: String(x),
});
const one = (all: object[], more = {}) => project([level('One', [entities(all)])], more);
const columns = (text: string) => imported(text).paths?.map((path) => path.replaceAll(',0', ''));

test.each([
  [[at(0, 'Waypoint', { next: refTo('2') }), at(1, 'Base'), at(2, 'Waypoint', { next: refTo('1') })], ['0 2 1']],
  [
    [at(0, 'Node', { next: [refTo('1'), refTo('2')] }), at(1, 'Node'), at(2, 'Node')],
    ['0>2 1', '2'],
  ],
  [[at(0, 'Spawner', { path: [refTo('2'), refTo('1')] }), at(1, 'Flag'), at(2, 'Flag')], ['0 2 1']],
  [[at(0, 'Waypoint', { Order: 2 }), at(1, 'Waypoint', { Order: 1 }), at(2, 'Goal'), at(3, 'Spawn')], ['3 1 0 2']],
])('entities make paths without a warning: %#', (all, paths) => {
  expect([columns(one(all)), imported(one(all)).said]).toEqual([paths, '']);
});

test('wiring, teleports and coins are no paths', () => {
  const wiring = [at(0, 'Button', { targets: [refTo('1'), refTo('2')] }), at(1, 'Door'), at(2, 'Door')];
  const teleports = [at(3, 'Teleport', { destination: refTo('4') }), at(4, 'Teleport', { destination: refTo('3') })];
  expect(surveyFile(one([...wiring, ...teleports, at(5, 'Gem'), at(6, 'Gem'), at(7, 'Gem')])).survey?.paths).toEqual(
    [],
  );
});

test('a reference into another level is said, and the level with a chain is the default', () => {
  const chain = entities([at(0, 'Waypoint', { next: refTo('1') }), at(1, 'Waypoint', { next: refTo('far') })]);
  const { level: made, said } = imported(project([level('Menu', []), level('Road', [chain]), CAVES]));
  expect(made.name).toBe('Road');
  expect(said).toContain('The "next" of Waypoint at (1, 0) refers to no object of this level');
});

test.each([
  [{ resizableX: true, resizableY: true }, [0, 0], [0, 0], '1,1'],
  [{ resizableX: true, resizableY: true }, [0.5, 1], [24, 48], '1,1'],
  [{ resizableX: true }, [0, 0], [0, 0], '1,0'],
  [{}, [0, 0], [0, 0], '0,0'],
])('an entity that is %j, with the pivot %j, starts its path where LDtk does', (resizable, __pivot, px, start) => {
  const gate = { ...entity('Gate', [0, 0], points([[3, 2]])), __pivot, px, width: 48, height: 48 };
  expect(imported(one([gate], { defs: { entities: [{ identifier: 'Gate', ...resizable }] } })).paths).toEqual([
    `${start} 3,2`,
  ]);
});

test('an enlarged figure that stands on its cell starts from that cell', () => {
  const ogre = { ...entity('Ogre', [1, 2], points([[3, 2]])), __pivot: [0.5, 1], px: [24, 48], width: 32, height: 32 };
  const defs = { entities: [{ identifier: 'Ogre', resizableX: true, resizableY: true }] };
  expect(imported(one([ogre], { defs })).paths).toEqual(['1,2 3,2']);
});

test.each([
  ['Points', 'route', false],
  ['Hidden', 'route', true],
  ['Hidden', 'spots', false],
  ['PointPathLoop', 'collider', false],
])('points shown as %s and called %s are chosen: %s', (editorDisplayMode, __identifier, likely) => {
  const defs = { entities: [{ fieldDefs: [{ uid: 1, editorDisplayMode }] }] };
  const text = one([entity('Mob', [0, 0], points([[1, 1]], { defUid: 1, __identifier }))], { defs });
  expect(surveyFile(text).survey?.paths).toMatchObject([{ likely }]);
});

test('a background repeats from its pivot, and a large tile hangs from that of its layer', () => {
  const __bgPos = { cropRect: [0, 0, 48, 48], scale: [1, 1], topLeftPx: [16, 0] };
  const gridTiles = [{ px: [16, 16], src: [0, 0] }];
  const layer = { ...entities([]), layerDefUid: 1, __tilesetDefUid: 2, __tilesetRelPath: 'art/trees.png', gridTiles };
  const defs = {
    layers: [{ uid: 1, tilePivotX: 0.5, tilePivotY: 1, parallaxFactorX: 0.2 }],
    tilesets: [{ uid: 2, tileGridSize: 32 }],
  };
  const more = { bgRelPath: 'sky.png', bgPos: 'Repeat', bgPivotX: 1, __bgPos };
  const { survey, messages } = surveyFile(project([level('One', [layer], more)], { defs }));
  expect([...survey!.art!.stamps()]).toMatchObject([{ left: -2 }, { left: 1 }, { left: 0.5, top: 0, width: 2 }]);
  expect(messages).toMatchObject([{ text: 'The art leaves out parallax: "Things".' }]);
});
