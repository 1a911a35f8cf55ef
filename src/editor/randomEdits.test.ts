import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLevel, writeLevel } from '../formats/index.ts';
import { ALL_KINDS } from '../level/kinds/index.ts';
import { itemsOf, referencesTo } from '../level/items.ts';
import { findProblems } from '../level/problems/index.ts';
import { COMMANDS } from './commands/index.ts';
import { Document } from './Document.ts';
import { feedbackOf } from './input.ts';
import { stillIn } from './selection.ts';
import { derivedValuesOf } from './testing/derivedValues.ts';
import { TestEditor } from './testing/TestEditor.ts';

const NEEDS_BROWSER = /^(manual|tutorial|new|open|importSheet|save|library|background|example:)/;
const cell = fc.tuple(fc.integer({ min: -1, max: 5 }), fc.integer({ min: 0, max: 4 }));
const held = fc.constantFrom({}, {}, {}, { shift: true }, { alt: true }, { mod: true });
const command = fc.constantFrom(...COMMANDS.map(({ id }) => id).filter((id) => !NEEDS_BROWSER.test(id)));
const pathCommand = fc.constantFrom(
  'delete',
  'undo',
  'redo',
  'reverse',
  'split',
  'join',
  'link',
  'insert',
  'handles',
  'round',
  'cut',
  'paste',
  'duplicate',
  'escape',
);

const action = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.tuple(fc.constantFrom('click', 'click', 'down', 'move', 'up', 'doubleClick'), cell, held),
  },
  { weight: 2, arbitrary: fc.tuple(fc.constant('drag'), fc.array(cell, { minLength: 2, maxLength: 4 })) },
  { weight: 2, arbitrary: fc.tuple(fc.constant('run'), fc.constantFrom('tool:path', 'tool:select')) },
  { weight: 4, arbitrary: fc.tuple(fc.constant('run'), fc.oneof(command, pathCommand)) },
  {
    weight: 2,
    arbitrary: fc.tuple(fc.constant('select'), fc.constantFrom(...ALL_KINDS), fc.array(fc.nat(), { maxLength: 2 })),
  },
  { weight: 1, arbitrary: fc.tuple(fc.constant('fix'), fc.nat()) },
);

function perform(editor: TestEditor, [name, first, second]) {
  if (name === 'run') editor.run(first);
  else if (name === 'drag') editor.drag(...first);
  else if (name === 'select') {
    const items = itemsOf(editor.level, first);
    editor.select(first, items.length > 0 ? [...new Set(second.map((i) => items[i % items.length].id))] : []);
  } else if (name === 'fix') {
    const fixes = findProblems(editor.settledLevel).flatMap(({ fix }) => fix ?? []);
    if (fixes.length > 0) editor.edit('Fix', fixes[first % fixes.length].apply);
  } else editor.holding(second, () => editor[name](first));
}

function expectSound(editor: TestEditor) {
  const { level, selection } = editor.state;
  for (const kind of ALL_KINDS) {
    const ids = itemsOf(level, kind).map(({ id }) => id);
    expect(new Set(ids).size, `repeated ${kind} id`).toBe(ids.length);
    expect(
      referencesTo(level, kind).filter((id) => id !== '' && !ids.includes(id)),
      `dangling ${kind}`,
    ).toEqual([]);
  }
  expect(stillIn(level, selection)).toBe(selection);
  expect(feedbackOf(editor).hint).not.toBe('');
}

test('any run of edits and gestures leaves a sound level, and undoes and redoes whole', async () => {
  const check = fc.asyncProperty(fc.array(action, { minLength: 25, maxLength: 60 }), async (actions) => {
    const editor = new TestEditor().draw([0, 0], [2, 0], [4, 0], [4, 4]).draw([2, 0], [2, 3], [4, 3]);
    editor.open(new Document(editor.level));
    const first = editor.level;
    for (const step of actions) {
      perform(editor, step);
      await editor.idle();
      expectSound(editor);
    }
    editor.run('escape', 'escape');
    const last = editor.level;
    // The writer picks the version, and version 1 has no place for these lists, even when they are empty.
    const empty = { markers: [], plans: [] };
    const read = readLevel(writeLevel(last, 'json').text).level;
    expect({ ...empty, ...read, version: last.version }).toEqual({ ...empty, ...last });
    const steps = editor.state.past.length;
    for (let i = 0; i < steps; i++) editor.undo();
    expect(editor.level).toBe(first);
    for (let i = 0; i < steps; i++) editor.redo();
    expect(editor.level).toBe(last);
  });
  await fc.assert(check, { seed: 3, numRuns: Number(process.env.RUNS ?? 150) });
}, 120_000);

test('after any edits and undos, every derived value equals that of the same level freshly opened', async () => {
  const undoing = fc.tuple(fc.constant('run'), fc.constantFrom('undo', 'undo', 'redo'));
  const actions = fc.array(fc.oneof({ weight: 4, arbitrary: action }, undoing), { minLength: 15, maxLength: 30 });
  const check = fc.asyncProperty(actions, async (steps) => {
    const editor = new TestEditor().draw([0, 0], [2, 0], [4, 0], [4, 4]).draw([2, 0], [2, 3], [4, 3]);
    editor.run('paintRoad', 'tool:tower').click([3, 1]).run('tool:select');
    for (const step of steps) {
      perform(editor, step);
      await editor.idle();
      const fresh = new TestEditor(structuredClone(editor.level));
      fresh.set(editor.view.getState());
      expect(await derivedValuesOf(editor)).toBe(await derivedValuesOf(fresh));
    }
  });
  await fc.assert(check, { seed: 3, numRuns: 40 });
}, 120_000);
