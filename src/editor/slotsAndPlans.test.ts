import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fight } from '../balance/fight.ts';
import { patchItems } from '../level/edits/items.ts';
import { resizeLevel } from '../level/edits/resize.ts';
import { placeOf, slotAt } from '../level/planTowers.ts';
import { findProblems } from '../level/problems/index.ts';
import { build, planLevel, sell, upgrade } from '../level/testing/planLevel.ts';
import { choosePlan } from './commands/plans.ts';
import { TestEditor } from './testing/TestEditor.ts';

const slot = (id: string, x: number, y: number, more = {}) => ({ id, kind: 'slot', x, y, ...more });
const ZONE = { id: 'zone', kind: 'zone', x: 4, y: 3, width: 8, height: 6 };
const SLOTS = [
  slot('a', 2, 3),
  slot('b', 3, 3),
  slot('wide', 8, 5.5, { width: 3, height: 1 }),
  slot('free', 11.3, 2.6),
];

/** A starting tower on `a`, which is sold and built again, and a tower on each of the next two slots. */
function ford(clipboard = { text: '' }) {
  const steps = [sell(2, 3), build(2.25, 3), build(3, 3), upgrade(3, 3), build(9, 5.5, { wave: 'second' })];
  const more = { gold: 500, markers: [...SLOTS, ZONE], towers: [{ id: 'old', type: 'archer', x: 2, y: 3 }] };
  return new TestEditor(planLevel(steps, more), clipboard);
}

const places = ({ level: { towers, plans } }: TestEditor) =>
  [...towers, ...plans[0].steps].map(({ x, y }) => `${x},${y}`).join(' ');
const noticeOf = (editor: TestEditor) => editor.chrome.getState().notice?.text;
const stepsThatRun = ({ level }: TestEditor) => fight(level).steps.filter(({ time }) => time < Infinity).length;

function selecting(editor: TestEditor, kind, ...ids: string[]) {
  editor.select(kind, ids);
  return editor;
}

/** Makes an edit, and checks that one undo takes all of it back. */
function undoably(editor: TestEditor, edit: (editor: TestEditor) => unknown) {
  const before = editor.level;
  edit(editor);
  const after = editor.level;
  expect(after).not.toBe(before);
  expect(editor.run('undo').level).toBe(before);
  expect(editor.run('redo').level).toBe(after);
  return editor;
}

describe('the tower tool', () => {
  test('builds in the middle of a slot that is near, and nowhere else', () => {
    const editor = undoably(ford().press('T'), (it) => it.click([11.9, 2.2]));
    expect(editor.level.plans[0].steps).toContainEqual(build(11.3, 2.6, { at: 0 }));
    const { level } = editor;
    expect(editor.click([13, 7]).level).toBe(level);
    expect(noticeOf(editor)).toBe('There is no slot there.');
  });

  test('puts a starting tower on a slot too, but only one', () => {
    const editor = ford();
    choosePlan(editor, null);
    editor.press('T').click([11.9, 2.2], [10.6, 2.6], [13.2, 7]);
    expect(editor.level.towers.map(({ x, y }) => `${x},${y}`)).toEqual(['2,3', '11.3,2.6', '13,7']);
  });

  test('calls a tile unbuildable only where it has no slot', () => {
    const tiles = { types: [{ symbol: '#', name: 'Rock', buildable: false }], rows: ['##'] };
    const editor = new TestEditor(planLevel([], { plans: [], tiles, markers: [slot('a', 0, 0)] })).press('T');
    expect([0, 1].map((x) => editor.feedbackAt([x, 0]).hint)).toEqual([
      'Click to place a test tower: Archer',
      'Rock is not buildable',
    ]);
  });
});

describe('what stands on a slot goes with it, and every step still runs', () => {
  const resize = (editor: TestEditor) =>
    editor.edit('Resize', (level) => resizeLevel(level, { width: 18, height: 11, anchor: { x: 1, y: 1 } }));
  const cases: [string, string[], (editor: TestEditor) => unknown, string][] = [
    ['nudged', ['a'], (it) => it.press('ArrowUp'), '2,2 2,2 2.25,2 3,3 3,3 9,5.5'],
    ['dragged over another', ['wide'], (it) => it.drag([7, 5.5], [2, 3], [7, 7.5]), '2,3 2,3 2.25,3 3,3 3,3 9,8'],
    ['mirrored', ['a', 'b'], (it) => it.run('mirrorX'), '3,3 3,3 3.25,3 2,3 2,3 9,5.5'],
    ['turned', ['wide'], (it) => it.run('rotate'), '2,3 2,3 2.25,3 3,3 3,3 8,5.5'],
    ['made narrower', ['wide'], (it) => it.drag([9.5, 6], [7.5, 6]), '2,3 2,3 2.25,3 3,3 3,3 7,5.75'],
    ['shifted by a resize of the map', ['a'], resize, '4,4 4,4 4.25,4 5,4 5,4 11,6.5'],
  ];
  test.each(cases)('when it is %s', (_, ids, edit, expected) => {
    const editor = undoably(selecting(ford(), 'marker', ...ids), edit);
    expect([places(editor), stepsThatRun(editor)]).toEqual([expected, 5]);
  });

  test('but not with a zone that it is in', () => {
    expect(places(selecting(ford(), 'marker', 'zone').press('ArrowDown'))).toBe(places(ford()));
  });
});

describe('a slot neither takes what is on another nor loses its own', () => {
  test('a nudge hops over other slots', () => {
    const editor = selecting(ford(), 'marker', 'a').press('ArrowRight');
    expect(places(editor)).toBe('4,3 4,3 4.25,3 3,3 3,3 9,5.5');
    expect(places(editor.press('ArrowRight', 'ArrowLeft', 'ArrowLeft'))).toBe(places(ford()));
  });

  test('a drop on another, or its figures typed in, is refused', () => {
    const editor = ford();
    const { level } = editor;
    editor.down([11.3, 2.6]).move([3, 3]);
    expect(editor.feedbackAt([3, 3])).toMatchObject({ hint: 'Another slot has this place.', cursor: 'not-allowed' });
    expect(editor.up([3, 3]).level).toBe(level);
    expect(noticeOf(editor)).toBe('Not done. Another slot has this place.');
    editor.edit('Type', (now) => patchItems(now, 'marker', ['b'], { x: 2 }));
    expect(editor.level).toBe(level);
  });

  test('a step off the middle of its slot goes to the middle when another comes nearer', () => {
    const editor = ford();
    editor.edit('Type', (now) => patchItems(now, 'marker', ['free'], { x: 9, y: 5.5 }));
    expect(places(editor.press('ArrowDown'))).toBe('2,3 2,3 2.25,3 3,3 3,3 8,5.5');
  });

  test('a copy lands clear of every slot', () => {
    const editor = new TestEditor(planLevel([], { markers: [slot('a', 1, 1), slot('b', 5, 1), slot('c', 6, 2)] }));
    const { markers } = selecting(editor, 'marker', 'a', 'b').run('duplicate').level;
    expect(markers.slice(3).map(({ x, y }) => `${x},${y}`)).toEqual(['3,3', '7,3']);
  });

  test('slots that a file has on one another can be moved together, and apart', () => {
    const editor = new TestEditor(planLevel([], { markers: [slot('a', 1, 1), slot('b', 1, 1)] }));
    selecting(editor, 'marker', 'a', 'b').press('ArrowRight');
    expect(
      selecting(editor, 'marker', 'b')
        .press('ArrowRight')
        .level.markers.map(({ x }) => x),
    ).toEqual([2, 3]);
  });

  test('a nudge onto a step that had no slot says so', () => {
    const editor = new TestEditor(planLevel([build(2, 3)], { markers: [slot('a', 2, 2)] }));
    expect(noticeOf(selecting(editor, 'marker', 'a').press('ArrowDown'))).toContain('had no slot is now on this one');
  });

  test('whatever the moves', () => {
    const slotIds = ({ level }: TestEditor) =>
      [...level.towers, ...level.plans[0].steps.map(placeOf)].map((place) => slotAt(level, place)?.id);
    const keys = fc.constantFrom(
      'ArrowLeft',
      'ArrowRight',
      'ArrowUp',
      'ArrowDown',
      'Shift+ArrowLeft',
      'Shift+R',
      'Shift+H',
      '1',
      '3',
    );
    const moves = fc.array(
      fc.tuple(
        fc.subarray(
          SLOTS.map(({ id }) => id),
          { minLength: 1 },
        ),
        fc.array(keys),
      ),
    );
    const check = fc.property(moves, (all) => {
      const editor = ford();
      for (const [ids, pressed] of all) selecting(editor, 'marker', ...ids).press(...pressed);
      expect(slotIds(editor)).toEqual(['a', 'a', 'a', 'b', 'b', 'wide']);
    });
    fc.assert(check, { seed: 1, numRuns: 40 });
  });
});

describe.each([
  ['a starting tower', null, [2, 3], 'a', 'tower'],
  ['a starting tower in a plan', 'main', [2, 3], 'a', 'tower'],
  ['a tower that a plan builds', 'main', [3, 3], 'b', 'step'],
] as const)('the slot under %s', (_, plan, cell, id, kind) => {
  function opened() {
    const towers = [{ id: 'old', type: 'archer', x: 2, y: 3 }];
    const editor = new TestEditor(planLevel([build(3, 3)], { markers: SLOTS, towers }));
    choosePlan(editor, plan);
    return editor;
  }

  test('is reached by a second click', () => {
    const editor = opened();
    expect([1, 2, 3].map(() => editor.click(cell).state.selection.kind)).toEqual([kind, 'marker', kind]);
  });

  test('takes the drag once it is selected', () => {
    const editor = selecting(opened(), 'marker', id).drag(cell, [6, 8]);
    expect(editor.level.markers.find((marker) => marker.id === id)).toMatchObject({ x: 6, y: 8 });
    expect(places(editor)).toContain('6,8');
  });

  test('joins other slots with Shift', () => {
    const editor = selecting(opened(), 'marker', 'free');
    expect(editor.holding({ shift: true }, () => editor.click(cell)).state.selection.ids).toEqual(['free', id]);
  });
});

test('a box takes slots rather than their towers, unless towers are selected', () => {
  const boxed = (editor: TestEditor) => editor.drag([1, 2], [4, 3.6]).state.selection;
  expect(boxed(ford())).toEqual({ kind: 'marker', ids: ['a', 'b'] });
  expect(boxed(selecting(ford(), 'tower', 'old'))).toEqual({ kind: 'tower', ids: ['old'] });
});

test.each([
  ['marker', ['a', 'wide', 'free'], '2 markers lie off the map, which is 6 × 5 cells.'],
  ['path', ['road'], '1 waypoint lies off the map, which is 6 × 5 cells.'],
  ['marker', ['a'], undefined],
])('a paste into a smaller level tells of what is off its map: %s %s', (kind, ids, notice) => {
  const clipboard = { text: '' };
  selecting(ford(clipboard), kind, ...ids).run('copy');
  const small = new TestEditor(planLevel([], { grid: { width: 6, height: 5 }, paths: [] }), clipboard);
  expect(noticeOf(small.run('paste'))).toBe(notice);
});

test('a starting tower hops over a tower whose steps it would take', () => {
  const towers = [{ id: 'old', type: 'archer', x: 2, y: 3 }];
  const editor = new TestEditor(planLevel([build(3, 3), upgrade(3, 3)], { towers }));
  expect(places(selecting(editor, 'tower', 'old').press('ArrowRight'))).toBe('4,3 3,3 3,3');
});

test('a tower on an unbuildable tile is a problem only where it has no slot', () => {
  const tiles = { types: [{ symbol: '#', name: 'Rock', buildable: false }], rows: ['##'] };
  const towers = [0, 1].map((x) => ({ type: 'archer', x, y: 0 }));
  const problems = findProblems(planLevel([], { tiles, towers, markers: [slot('a', 0, 0)] }));
  expect(problems.filter(({ code }) => code === 'unbuildable-tower').map(({ text }) => text)).toEqual([
    'Tower 2 stands on Rock, where nothing can be built.',
  ]);
});

test('a starting tower that leaves its slot takes its own steps, and not those of the next tower there', () => {
  const editor = undoably(selecting(ford(), 'tower', 'old'), (it) => it.press('ArrowUp'));
  expect([places(editor), stepsThatRun(editor)]).toEqual(['2,2 2,2 2.25,3 3,3 3,3 9,5.5', 5]);
});

test('deleting a slot keeps its steps, and says that they will be skipped', () => {
  const editor = undoably(selecting(ford(), 'marker', 'b'), (it) => it.run('delete'));
  expect([places(editor), stepsThatRun(editor)]).toEqual([places(ford()), 3]);
  selecting(editor, 'marker', 'wide').run('delete');
  expect(noticeOf(editor)).toContain('1 step of a plan builds where there is no slot');
});

test('the first slot of a level tells of the steps that it rules out', () => {
  const editor = new TestEditor(planLevel([build(2, 3), build(5, 3), build(8, 3)])).press('D').click([2, 3]);
  expect(noticeOf(editor)).toBe('2 steps of plans build where there is no slot, and will be skipped.');
});

test('deleting a tower type or a wave leaves no step that cannot run', () => {
  const noUpgrade = undoably(selecting(ford(), 'towerType', 'longbow'), (it) => it.run('delete'));
  expect([noUpgrade.level.plans[0].steps.length, stepsThatRun(noUpgrade)]).toEqual([4, 4]);
  const noArcher = undoably(selecting(ford(), 'towerType', 'archer'), (it) => it.run('delete'));
  expect(noArcher.level.plans[0].steps).toEqual([]);
  const noWave = undoably(selecting(ford(), 'wave', 'second'), (it) => it.run('delete'));
  expect([noWave.level.plans[0].steps.at(-1).wave, stepsThatRun(noWave)]).toEqual(['first', 5]);
});

test('markers and a plan are copied to another level, which is told what changed', () => {
  const clipboard = { text: '' };
  const source = ford(clipboard);
  const { waves } = source.level;
  const target = new TestEditor(
    planLevel([], { gold: 500, towerTypes: [], plans: undefined, waves: waves.slice(0, 1) }),
    clipboard,
  );
  selecting(source, 'marker', 'b', 'wide', 'zone').run('copy');
  undoably(target, (it) => it.run('paste'));
  expect(target.level.markers.map(({ kind, x, width }) => `${kind} ${x} ${width}`)).toEqual([
    'slot 3 0',
    'slot 8 3',
    'zone 4 8',
  ]);
  selecting(source, 'plan', 'main').run('copy');
  target.run('paste');
  expect(noticeOf(target)).toMatch(/came with it\. 1 step no longer waits for a wave\. 1 step of a plan builds where/);
  expect(stepsThatRun(target)).toBe(3);
  expect(target.run('undo').level).toMatchObject({ towerTypes: [] });
  expect(target.level.plans).toBeUndefined();
});
