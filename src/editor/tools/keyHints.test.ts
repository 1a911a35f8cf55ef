import { expect, test } from 'vitest';
import { planLevel, build } from '../../level/testing/planLevel.ts';
import { feedbackOf, pointerMove } from '../input.ts';
import { TestEditor } from '../testing/TestEditor.ts';
import { TOOLS } from './index.ts';

const hintOf = (editor: TestEditor) => feedbackOf(editor).hint;

test('with the keyboard’s cursor, each key does to a path what the hint says', () => {
  const editor = new TestEditor().press('P', 'ArrowRight');
  expect(hintOf(editor)).toMatch(/^Enter starts a path/);
  expect(hintOf(editor.press('Enter', 'Shift+ArrowRight'))).toMatch(/^Enter adds a waypoint · Esc finishes/);
  expect(hintOf(editor.press('Enter'))).toContain('Enter here finishes');
  expect(editor.press('Enter').state.drawing).toBeNull();
  expect(hintOf(editor.press('ArrowLeft'))).toMatch(/^Enter forks here/);
  editor.press('Enter', 'ArrowUp', 'Enter', 'ArrowUp', 'Escape');
  expect([editor.state.drawing, editor.sketch]).toEqual([null, ['0,6 4,6>4,5 5,6', '4,5']]);
});

test('a drag by keyboard says how it ends', () => {
  const editor = new TestEditor().press('R', 'ArrowRight', 'Shift+Enter');
  expect(hintOf(editor)).toBe('Move with the arrow keys · Enter lets go · Esc cancels');
  expect(editor.press('ArrowRight', 'Enter').level.tiles.rows[6].trimEnd()).toBe('##');
});

test('the select tool has no cursor to speak of', () => {
  expect(new TestEditor().press('B', 'ArrowRight', 'V').state.pointer).toBeNull();
});

test.each(TOOLS.filter(({ id }) => id !== 'select'))('$label shows its cursor and names no mouse', ({ key }) => {
  const level = planLevel([build(2, 3)], { background: { image: 'data:image/png;base64,' } });
  const markers = [{ id: 'slot', kind: 'slot', name: '', x: 2, y: 3, width: 0, height: 0 }];
  for (const plan of ['', null]) {
    const editor = new TestEditor({ ...level, markers, towers: [{ id: 'tower', type: 'archer', x: 4, y: 3 }] });
    editor.set({ plan });
    editor.press(key);
    for (let cell = 0; cell < 36; cell++) {
      const at = { x: cell % 6, y: Math.floor(cell / 6) };
      pointerMove(editor, { ...at, shift: false, mod: false, alt: false, device: 'keyboard' });
      expect(hintOf(editor)).not.toMatch(/click|drag|(Shift|\{Alt\}|\{Mod\}) /i);
      expect(feedbackOf(editor).marks).not.toEqual([]);
    }
  }
});
