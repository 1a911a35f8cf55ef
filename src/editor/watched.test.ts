import { expect, test } from 'vitest';
import { roadLevel, tower, wave } from '../balance/testing/levels.ts';
import { distance } from '../level/geometry.ts';
import { drawnEnemies, drawnPlace } from './appearances.ts';
import { seek } from './playback.ts';
import { previewOf } from './preview.ts';
import { settled } from './testing/settled.ts';
import { TestEditor } from './testing/TestEditor.ts';
import { pickEnemy } from './tools/enemyPick.ts';
import { watchedNow } from './watched.ts';

/** The grunt dies at 3 s. Of its three mites, one dies each second from 4 s, but the last gets away. */
async function splitting() {
  const enemies = [
    { id: 'grunt', speed: 1, health: 50, children: [{ enemy: 'mite', count: 3 }] },
    { id: 'mite', name: 'Mite', speed: 1.5, health: 20, size: 0.4 },
  ];
  const editor = new TestEditor(roadLevel({ ...tower(), enemies }));
  await settled(editor.figures.battle);
  return editor;
}

function drawnAt(editor: TestEditor, time: number) {
  seek(editor, time);
  const { count, x, y } = drawnEnemies(editor.level, previewOf(editor).replay);
  return Array.from({ length: count }, (_, i) => ({ x: x[i], y: y[i] }));
}

test('siblings are drawn apart, and a click watches the one under it', async () => {
  const editor = await splitting();
  const places = drawnAt(editor, 3.5);
  const watched = places.map((place) => pickEnemy(editor, place) && watchedNow(editor));
  expect(watched).toMatchObject(
    [4, 5, Infinity].map((diesAt) => ({ childName: 'Mite', health: 20, fullHealth: 20, x: 3.75, y: 0, diesAt })),
  );
  expect(watched.map((enemy) => drawnPlace(editor.level, enemy))).toEqual(places);
  places.forEach((place, i) => expect(distance(place, places[(i + 1) % 3])).toBeGreaterThan(0.3));
});

test('a watched child is never swapped for its parent or a sibling', async () => {
  const editor = await splitting();
  pickEnemy(editor, drawnAt(editor, 3.5)[1]);
  const ids = [2, 3.5, 4.5, 5.5].map((time) => drawnAt(editor, time) && watchedNow(editor)?.id);
  expect(ids).toEqual([undefined, 2, 2, undefined]);
});

test('a watched parent is followed into its oldest living child', async () => {
  const editor = await splitting();
  pickEnemy(editor, drawnAt(editor, 2)[0]);
  expect([2, 3.5, 4.5].map((time) => drawnAt(editor, time) && watchedNow(editor))).toMatchObject([
    { childName: undefined, diesAt: 3 },
    { childName: 'Mite', diesAt: 4 },
    { childName: 'Mite', diesAt: 5 },
  ]);
});

test('a flyer is clicked where it is drawn, over a walker, and not on its shadow', () => {
  const enemies = [
    { id: 'bat', speed: 1, flying: true },
    { id: 'grunt', speed: 1, size: 1.5 },
  ];
  const groups = enemies.flatMap(({ id }) => wave(id, { enemy: id }).groups);
  const editor = new TestEditor(roadLevel({ enemies, waves: [{ groups }] }));
  const [bat, grunt] = drawnAt(editor, 2);
  expect([bat.x, bat.y < -0.4, grunt]).toEqual([2, true, { x: 2, y: 0 }]);
  const clicked = [bat.y, -0.2, 0].map((y) => pickEnemy(editor, { x: 2, y }) && editor.state.watched.group);
  expect(clicked).toEqual(['batg', 'batg', 'gruntg']);
});
