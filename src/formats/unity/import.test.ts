import { expect, test } from 'vitest';
import { importLevel } from '../index.ts';
import { said, taken } from '../scene/testing/found.ts';

const HEAD = '%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n';
/** These differ only past the digits that a number holds. */
const id = (n: number) => (n ? `-90071992547409${String(n).padStart(5, '0')}` : '0');
const ref = (n: number) => `{fileID: ${id(n)}}`;
const list = (name: string, ids: number[]) => `${name}:${ids.map((n) => `\n  - ${ref(n)}`).join('')}`;
const doc = (type: string, n: number, ...fields: string[]) =>
  `--- !u!4 &${id(n)}\n${type}:\n${fields.map((field) => `  ${field}\n`).join('')}`;
const at = (x: number, y: number, z: number) => `m_LocalPosition: {x: ${x}, y: ${y}, z: ${z}}`;
const object = (n: number, name: string, parent: number, ...fields: string[]) =>
  doc('GameObject', n + 1000, `m_Name: ${name}`) +
  doc('Transform', n, `m_GameObject: ${ref(n + 1000)}`, `m_Father: ${ref(parent)}`, ...fields);
const component = (type: string, n: number, ...fields: string[]) =>
  doc(type, n + 2000, `m_GameObject: ${ref(n + 1000)}`, ...fields);
const three = (name: string) =>
  object(2, name, 1, at(0, 0, 0)) + object(3, `${name} (1)`, 1, at(4, 0, 0)) + object(4, `${name} (2)`, 1, at(4, 0, 6));

test('children go through the turn and scale of their parents, in the order of the list', () => {
  const turned = ['m_LocalRotation: {x: 0, y: 0.7071068, z: 0, w: 0.7071068}', 'm_LocalScale: {x: 2, y: 1, z: 1}'];
  const scene =
    object(9, 'World', 0, at(10, 0, 0), ...turned) + object(1, '"Path \\xE9"', 9, list('m_Children', [4, 3, 2]));
  expect(taken(HEAD + scene + three('A'))).toEqual({ 'Path é': '16,8 10,8 10,0' });
});

test.each(['Prefab', 'PrefabInstance'])('a %s stands among its siblings by its m_RootOrder', (type) => {
  const change = (target: number, path: string, value: string) =>
    `  - target: {fileID: ${target}, guid: 1e5,\n        type: 3}\n      propertyPath: ${path}\n      value: ${value}`;
  const changes = [
    change(8, 'm_LocalPosition.x', '99'),
    change(7, 'm_LocalPosition.x', '5'),
    change(7, 'm_LocalPosition.y', '2'),
    change(7, 'm_RootOrder', '1'),
    change(6, 'm_text', "'Two lines\n\n'"),
  ];
  const scene = [
    object(1, 'Waypoints', 0) + object(2, 'B', 1, at(9, 2, 0), 'm_RootOrder: 2') + object(3, 'A', 1, 'm_RootOrder: 0'),
    doc(type, 4, 'm_Modification:', `  m_TransformParent: ${ref(1)}`, '  m_Modifications:', ...changes),
  ];
  expect(taken(HEAD + scene.join(''))).toEqual({ Waypoints: '0,0 5,-2 9,-2' });
});

test("a script's list of references gives the order", () => {
  const spawner = object(5, 'Spawner', 0) + component('MonoBehaviour', 5, list('waypoints', [3, 1002, 4]));
  expect(taken(HEAD + object(1, 'Path', 0) + three('P') + spawner)).toEqual({ 'Spawner.waypoints': '4,0 0,0 4,-6' });
});

const script = (n: number, ...fields: string[]) => component('MonoBehaviour', n, 'm_Enabled: 1', 'm_Name: ', ...fields);
const WAYPOINTS = HEAD + object(1, 'Waypoints', 0) + three('P');

test('references to the next waypoint give the order, and plain fields are properties', () => {
  const scene =
    WAYPOINTS +
    script(2, `nextWaypoint: ${ref(2004)}`) +
    script(4, `nextWaypoint: ${ref(3)}`, 'waitTime: 2', 'sign: Halt', 'offset: {x: 1, y: 0}') +
    script(3, `nextWaypoint: ${ref(0)}`);
  expect(taken(scene)).toEqual({ Waypoints: '0,0 4,-6 4,0' });
  expect(importLevel(scene).level.paths[0].waypoints[1].properties).toEqual({ waitTime: 2, sign: 'Halt' });
  expect(said(scene)).toMatch(/Left out these fields[^\n]*: "offset"\./);
});

test('references that are not followed are named', () => {
  expect(said(WAYPOINTS + script(2, `neighbour: ${ref(4)}`))).toMatch(/not followed[^\n]*"neighbour"/);
});

test("a scene's changes to instances of a prefab join them and give them properties", () => {
  const change = (path: string, value: string | number, to = 0) =>
    `  - target: {fileID: 7, guid: 1e5}\n      propertyPath: ${path}\n      value: ${value}\n      objectReference: ${ref(to)}`;
  const instance = (n: number, x: number, next: number) =>
    doc(
      'PrefabInstance',
      n,
      'm_Modification:',
      `  m_TransformParent: ${ref(1)}`,
      '  m_Modifications:',
      change('m_LocalPosition.x', x),
      change('next', '', next),
      change('speed', n),
    );
  const scene = HEAD + object(1, 'Waypoints', 0) + instance(2, 0, 4) + instance(3, 9, 0) + instance(4, 5, 3);
  expect(taken(scene)).toEqual({ Waypoints: '0,0 5,0 9,0' });
  expect(importLevel(scene).level.paths[0].waypoints.map(({ properties }) => properties.speed)).toEqual([2, 4, 3]);
});

test('a start is offered with the waypoints, but not an end that only marks the last', () => {
  const scene = WAYPOINTS + object(5, 'START', 0, at(0, 2, -3)) + object(6, 'END', 0, at(4, 2, 6));
  expect(importLevel(scene).messages.map(({ text }) => text)).toContain(
    'Enemies may start at "START", off the path "Waypoints". If they do, pick "START+Waypoints".',
  );
  expect(importLevel(scene, { pick: ['START+Waypoints'] }).level.paths[0].waypoints).toHaveLength(4);
});

test('a RectTransform is placed by its anchors', () => {
  const rect = (n: number, name: string, parent: number, ...fields: string[]) =>
    object(n, name, parent, ...fields).replace('Transform:', 'RectTransform:');
  const corner = ['m_AnchorMin: {x: 1, y: 1}', 'm_AnchorMax: {x: 1, y: 1}'];
  const scene = [
    rect(1, 'Waypoints', 0, 'm_AnchoredPosition: {x: 0, y: 0}', 'm_SizeDelta: {x: 800, y: 600}'),
    rect(2, 'A', 1, 'm_AnchoredPosition: {x: -100, y: 0}'),
    rect(3, 'B', 1, 'm_AnchoredPosition: {x: -100, y: 0}', ...corner),
  ];
  expect(taken(HEAD + scene.join(''))).toEqual({ Waypoints: '-100,0 300,-300' });
});

test("a LineRenderer's positions and a spline's knots are lines", () => {
  const positions = 'm_Positions:\n  - {x: 0, y: 0, z: 0}\n  - {x: 5, y: 0, z: 0}\n  - {x: 5, y: 3, z: 0}';
  const road = HEAD + object(1, 'Road', 0, at(1, 0, 0));
  expect(taken(road + component('LineRenderer', 1, positions, 'm_UseWorldSpace: 0'))).toEqual({ Road: '1,0 6,0 6,-3' });
  const knot = (z: number) =>
    `  - Position: {x: 0, y: 0, z: ${z}}\n      TangentOut: {x: 0, y: 0, z: 2}\n      Rotation:\n        value: {x: 0, y: 0.7071068, z: 0, w: 0.7071068}`;
  const { level } = importLevel(road + component('MonoBehaviour', 1, 'm_Splines:', '- m_Knots:', knot(0), knot(5)));
  expect(level.paths[0].waypoints[0].out).toEqual({ x: 2, y: 0 });
});

test.each([
  ['BuildSpots', 'Spot'],
  ['Trees', 'Oak'],
  ['SpawnPoints', 'Point'],
  ['CameraPath', 'Point'],
  ['Paths', 'Path'],
])('%s is no path', (parent, child) => {
  expect(said(HEAD + object(1, parent, 0) + three(child))).toMatch(/^error: This Unity file has no object/);
});

test('tiles are a path only where each lies beside the one before', () => {
  const tiles = (...xs: number[]) =>
    HEAD +
    object(1, 'Path', 0) +
    xs.map((x, i) => object(i + 2, 'Tile', 1, at(x, 0, 0)) + component('MeshRenderer', i + 2)).join('');
  expect(said(tiles(0, 1, 2, 3))).toContain('"Path" is a guess');
  expect(taken(tiles(0, 3, 1, 2))).toEqual({});
});

test.each([
  [Buffer.from(`\0\0\x10\0\0\0\x20\0\0\0\0\x11\0\0\x10\0\0\0\0\0${'2019.4.1f1'}\0\x05`), 'Force Text'],
  [HEAD + object(1, 'Path', 0, list('m_Children', [2, 7])) + three('P'), 'cut short'],
  [HEAD + three('P'), 'cut short'],
  [HEAD + object(1, 'Path', 0, 'm_LocalPosition: {x: 1,') + three('P'), 'Not a valid Unity file'],
  [HEAD + object(1, 'Path', 0, at(NaN, 0, 0)) + three('P'), '"NaN" is not a number'],
])('refusal %# gives its cause', (file, cause) => {
  expect(importLevel(file).messages).toMatchObject([{ severity: 'error', text: expect.stringContaining(cause) }]);
});
