import { expect, test } from 'vitest';
import { COMMANDS, runCommand } from './commands/index.ts';
import { PANELS, isPanelShown } from './panels.ts';
import { TestEditor } from './testing/TestEditor.ts';

function shownAfter(...commands: string[]) {
  const editor = new TestEditor();
  for (const id of commands) runCommand(editor, id);
  return PANELS.filter((name) => isPanelShown(editor, name));
}

test('the map alone brings back the panels that it put aside, and no other', () => {
  expect(shownAfter('panel:sidebar', 'mapAlone')).toEqual([]);
  expect(shownAfter('panel:sidebar', 'mapAlone', 'mapAlone')).toEqual(['inspector', 'timeline']);
  expect(shownAfter('mapAlone', 'panel:inspector', 'mapAlone', 'mapAlone')).toEqual(PANELS);
});

test('its key means nothing else, whatever is selected', () => {
  expect(COMMANDS.filter(({ keys }) => keys?.includes('Q')).map(({ id }) => id)).toEqual(['mapAlone']);
});

test('it brings back all of them when each was folded by hand', () => {
  expect(shownAfter('panel:sidebar', 'panel:inspector', 'panel:timeline', 'mapAlone')).toEqual(PANELS);
});

test.each([
  ['solve', ['inspector']],
  ['showTune', ['inspector', 'timeline']],
  ['showTimeline', ['timeline']],
  ['showTable', ['timeline']],
  ['sheet:enemies', ['timeline']],
  ['timeFit', ['timeline']],
])('%s unfolds what it needs', (command, needed) => {
  expect(shownAfter('mapAlone', command)).toEqual(needed);
});
