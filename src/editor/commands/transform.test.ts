import { expect, test } from 'vitest';
import { levelSchema } from '../../level/schema.ts';
import { fitting } from '../camera.ts';
import { runHere, TestEditor } from '../testing/TestEditor.ts';
import { commandById } from './index.ts';

const IMAGE = 'data:image/png;base64,';
const LEVEL = levelSchema.parse({
  format: 'marchline',
  version: 2,
  grid: { width: 4, height: 2 },
  tiles: { types: [{ symbol: '#' }, { symbol: '.' }], rows: ['###.', '..#.'] },
  paths: [
    {
      id: 'road',
      locked: true,
      waypoints: [
        { id: 'a', x: 0, y: 0, out: { x: 1, y: 0 } },
        { id: 'b', x: 2, y: 1 },
      ],
    },
  ],
  towerTypes: [{ id: 'bow', range: 1, damage: 1, rate: 1 }],
  towers: [
    { id: 'left', type: 'bow', x: 0, y: 1 },
    { id: 'right', type: 'bow', x: 3, y: 0 },
  ],
  markers: [{ id: 'zone', kind: 'zone', x: 0.5, y: 1, width: 2, height: 1 }],
  plans: [{ id: 'plan', steps: [{ do: 'sell', x: 3, y: 0 }] }],
});

test('with nothing selected, all of the level turns in one step, locked or not', () => {
  const editor = new TestEditor(LEVEL).press('Shift+R');
  expect(editor.level).toMatchObject({
    grid: { width: 2, height: 4 },
    tiles: { rows: ['.#', '.#', '##', '..'] },
    paths: [
      {
        waypoints: [
          { x: 1, y: 0, out: { x: 0, y: 1 } },
          { x: 0, y: 2 },
        ],
      },
    ],
    towers: [
      { x: 0, y: 0 },
      { x: 1, y: 3 },
    ],
    markers: [{ x: 0, y: 0.5, width: 1, height: 2 }],
    plans: [{ steps: [{ x: 1, y: 3 }] }],
  });
  expect(editor.run('undo').level).toBe(LEVEL);
  expect(editor.state.camera).toEqual(fitting(LEVEL, editor.state.viewport));
});

test('the command says what will move', () => {
  const editor = new TestEditor(LEVEL);
  const labelWith = (kind, ids: string[]) => {
    editor.select(kind, ids);
    return commandById('mirrorX').labelNow(editor);
  };
  expect(labelWith('level', [])).toBe('Mirror the level left to right');
  expect(labelWith('path', ['road'])).toBe('Mirror the level left to right');
  expect(labelWith('tower', ['left', 'right'])).toBe('Mirror the selection left to right');
  expect(editor.run('mirrorX').level).toMatchObject({ tiles: LEVEL.tiles, towers: [{ x: 3 }, { x: 0 }] });
});

test('the background turns with the level, also when a second turn is asked for before the first is done', async () => {
  const level = { ...LEVEL, background: { image: IMAGE, x: 0, y: 0, width: 3, height: 1, opacity: 1 } };
  const editor = new TestEditor(level, undefined, (name, args, ...rest) =>
    name === 'flipImage' ? Promise.resolve(`${args[0]}turned`) : runHere(name, args, ...rest),
  );
  await editor.run('rotate', 'rotate').idle();
  expect(editor.level.background).toMatchObject({ image: `${IMAGE}turnedturned`, x: 1, y: 1, width: 3, height: 1 });
  expect(editor.run('undo').level.background).toMatchObject({
    image: `${IMAGE}turned`,
    x: 1,
    y: 0,
    width: 1,
    height: 3,
  });
  expect(editor.run('undo').level).toBe(level);
});
