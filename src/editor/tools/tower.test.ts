import { expect, test } from 'vitest';
import { TestEditor } from '../testing/TestEditor.ts';

test('a click beside the map places no tower, and says why', () => {
  const editor = new TestEditor().draw([0, 0], [4, 0]).press('T').click([2, 2], [-3, 5]);
  expect(editor.level.towers).toMatchObject([{ x: 2, y: 2 }]);
  expect(editor.chrome.getState().notice?.text).toBe('A tower must be placed on the map.');
});
