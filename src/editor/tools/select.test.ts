import { expect, test } from 'vitest';
import { TestEditor } from '../testing/TestEditor.ts';
import { createSimulation } from '../../core/index.ts';
import { newWaypoint } from '../../level/create.ts';
import { addFlightPaths } from '../../level/edits/flightPath.ts';
import { patchItems } from '../../level/edits/items.ts';
import { seek } from '../playback.ts';
import { previewOf } from '../preview.ts';
import { scheduleOf } from '../schedule.ts';

const withRoad = () => new TestEditor().draw([0, 0], [4, 0], [4, 4], [8, 4]);
const alt = { alt: true };

test('a leg drags with both its ends, and a selected path drags whole', () => {
  const editor = withRoad().drag([4, 2], [6, 2]);
  expect(editor.sketch).toEqual(['0,0 6,0 6,4 8,4']);
  expect(editor.click([2, 0]).drag([2, 0], [3, 1]).sketch).toEqual(['1,1 7,1 7,5 9,5']);
});

test('box and Shift select many, which move and nudge together', () => {
  const editor = withRoad().drag([3, -1], [5, 5]);
  editor.holding({ shift: true }, () => editor.click([4, 0], [8, 4]));
  expect(editor.drag([4, 4], [4, 6]).press('ArrowRight', 'ArrowRight').sketch).toEqual(['0,0 4,0 6,6 10,6']);
  expect(editor.press('Mod+Z').sketch).toEqual(['0,0 4,0 4,6 8,6']);
});

test('a branch follows its junction', () => {
  const editor = withRoad().draw([4, 0], [8, 0], [8, 4]).drag([8, 4], [9, 6]);
  expect(editor.sketch).toEqual(['0,0 4,0>8,0 4,4 9,6', '8,0>9,6']);
});

test('clicking again cycles through stacked waypoints', () => {
  const editor = withRoad().press('P').click([8, 4]);
  editor.holding(alt, () => editor.click([4, 0])).press('Enter', 'V', 'Escape');
  const picks = [1, 2, 3].map(() => editor.click([4, 0]).state.selection.ids[0]);
  expect(picks).toEqual(['p5', 'p2', 'p5']);
});

test('a road’s exit is picked before that of the flight which shares it', () => {
  const editor = withRoad();
  editor.edit('Fly', (level) => {
    const [wave] = level.waves;
    const moths = { ...wave.groups[0], id: 'moths', enemy: 'moth' };
    const enemies = [...level.enemies, { ...level.enemies[0], id: 'moth', flying: true }];
    return addFlightPaths({ ...level, enemies, waves: [{ ...wave, groups: [...wave.groups, moths] }] }, ['moths'])
      .level;
  });
  expect(editor.press('Escape').drag([8, 4], [9, 4]).sketch).toEqual(['0,0 4,0 4,4 9,4', '0,0 8,4']);
  expect(editor.press('Escape').click([0, 0], [0, 0]).drag([0, 0], [0, 2]).sketch[1]).toBe('0,2 8,4');
});

test('where a path runs over itself, inserting takes the leg of the selected waypoint', () => {
  const editor = new TestEditor().press('P');
  editor.holding(alt, () => editor.click([0, 0], [6, 0], [6, 3], [1, 0], [9, 0])).press('Enter', 'V');
  expect(editor.click([0, 0]).doubleClick([3, 0]).sketch).toEqual(['0,0 3,0 6,0 6,3 1,0 9,0']);
  expect(editor.click([1, 0]).doubleClick([5, 0]).sketch).toEqual(['0,0 3,0 6,0 6,3 1,0 5,0 9,0']);
});

test('a link can be selected, split by a waypoint and removed', () => {
  const editor = withRoad().draw([8, 4], [8, 8], [0, 8], [0, 0]);
  expect(editor.doubleClick([0, 4]).sketch).toEqual(['0,0 4,0 4,4 8,4 8,8 0,8 0,4>0,0']);
  expect(editor.click([0, 2]).press('Delete').sketch).toEqual(['0,0 4,0 4,4 8,4 8,8 0,8 0,4']);
});

test.each(['hidden', 'locked'])('a %s path cannot be picked on the map', (flag) => {
  const editor = withRoad().click([2, 0]).run(flag).press('Escape').drag([4, 0], [6, 6]).press('Mod+A', 'Delete');
  expect(editor.sketch).toEqual(['0,0 4,0 4,4 8,4']);
});

test('in a large level, the preview equals a fresh simulation all through a drag and after it is cancelled', () => {
  const editor = withRoad();
  const waypoints = Array.from({ length: 1200 }, (_, i) => newWaypoint(`n${i}`, { x: i * 2, y: i % 2 }));
  editor.edit('Grow', (level) =>
    patchItems(patchItems(level, 'group', ['g1'], { spread: 0.5 }), 'path', ['path1'], { waypoints }),
  );
  const expectFresh = () => {
    seek(editor, 9.3);
    expect(previewOf(editor).replay.enemies()).toMatchObject(createSimulation(editor.level).enemiesAt(9.3));
    expect(scheduleOf(editor).seconds).toBeCloseTo(createSimulation(editor.level).end, 9);
  };
  editor.down([5, 0.5]);
  for (const cell of [
    [5, 4],
    [9, -3],
    [2, 2],
  ]) {
    editor.move(cell);
    expectFresh();
  }
  expect(editor.level.paths[0].waypoints[2]).toMatchObject({ x: 1, y: 2 });
  editor.press('Escape');
  expectFresh();
});
