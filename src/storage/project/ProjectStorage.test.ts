import { readFileSync, rmSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Folder } from '../../cli/project/Folder.ts';
import { pixel, pixelUrl, projectFolder, served } from '../../cli/testing/projectFolder.ts';
import { Document } from '../../editor/Document.ts';
import { TestEditor } from '../../editor/testing/TestEditor.ts';
import { newLevel } from '../../level/create.ts';
import { changeIds, patchItems, removeItems } from '../../level/edits/items.ts';
import { bat, grunt, levelFile, projectFile } from '../../level/project/testing/campaign.ts';
import { ProjectServer } from './ProjectServer.ts';
import { ProjectStorage } from './ProjectStorage.ts';
import { freeFile, hasUnsaved, withFileRenamed, withLossAgreed } from './workingCopy.ts';

const disk = vi.hoisted(() => ({ writesLeft: Infinity }));
vi.mock('node:fs/promises', async (original) => {
  const fs = await original<typeof import('node:fs/promises')>();
  const writeFile = async (file, content, options) => {
    if (disk.writesLeft-- > 0) return fs.writeFile(file, content, options);
    await fs.writeFile(file, content.slice(0, 10), options);
    throw Object.assign(new Error('full'), { code: 'ENOSPC' });
  };
  return { ...fs, writeFile };
});

const [MEADOW, FORD] = ['levels/meadow.json', 'levels/ford.json'];
const withGold = (gold: number) => (level) => ({ ...level, gold });
const withHealth = (id: string, health: number) => (level) => patchItems(level, 'enemy', [id], { health });
const withArt = (red: number) => (level) => ({
  ...level,
  background: { image: pixelUrl(red), x: 0, y: 0, opacity: 1 },
});

/** An editor on a real server, which hears of changes when `flush` is called. */
async function openTab({ home, token }, leftBehind: string[] = []) {
  const journal = { work: undefined as string | undefined };
  const keeper = {
    keep: (work?: string) => ((journal.work = work), true),
    leftBehind: async () => leftBehind.map((work) => ({ work, forget() {} })),
  };
  const keptBoth = vi.fn();
  const quiet = { changedOnDisk() {}, added() {}, followed() {}, opened() {}, lastOpen: () => undefined };
  const storage = new ProjectStorage(new ProjectServer(home, token), keeper, {
    ...quiet,
    keptBoth,
    editedWave: () => 0,
  });
  onTestFinished(() => storage.sync.close());
  const editor = new TestEditor();
  let saver;
  const show = (openable) => {
    saver?.close();
    editor.open(new Document(openable.level));
    saver = openable.keep(editor.document);
  };
  show((await storage.resume()).stored);
  const save = (change) => {
    editor.edit('Edit', change);
    return storage.flush();
  };
  return { storage, editor, show, save, journal, keptBoth, state: () => saver.state, flush: () => storage.flush() };
}

async function start(files = {}, leftBehind: string[] = []) {
  const folder = projectFolder({
    'marchline.json': projectFile([MEADOW, FORD]),
    [MEADOW]: levelFile('Meadow'),
    [FORD]: levelFile('Ford', ['grunt', 'bat']),
    ...files,
  });
  const server = await served(folder.at());
  return { ...folder, server, ...(await openTab(server, leftBehind)) };
}

describe('saving', () => {
  test('a new level gets a file that nothing else has', async () => {
    const { storage, show, save, json, state, text } = await start({ 'levels/untitled-level.json': 'notes' });
    show(storage.draft(newLevel()));
    expect(state().status).toBe('untouched');
    await save(withGold(7));
    expect(state()).toMatchObject({ id: 'levels/untitled-level-2.json', status: 'saved' });
    expect(json('marchline.json').levels).toEqual([MEADOW, FORD, state().id]);
    expect([json(state().id).gold, text('levels/untitled-level.json')]).toEqual([7, 'notes']);
  });

  test('a renamed level takes its place in the list, and leaves no old file or export', async () => {
    const { storage, flush, contents, json, state } = await start();
    await expect.poll(() => json('game/ford.json')).not.toBeNull();
    storage.change((copy) => withFileRenamed(copy, MEADOW, freeFile(copy, 'Long meadow', MEADOW)));
    await flush();
    expect([state().id, json('marchline.json').levels]).toEqual(['levels/long-meadow.json', [state().id, FORD]]);
    expect(Object.keys(contents('levels'))).toEqual(['ford.json', 'long-meadow.json']);
    await expect.poll(() => Object.keys(contents('game'))).toEqual(['ford.json', 'long-meadow.json']);
  });

  test('an image that Marchline made goes when it is replaced, and the artist’s stays and comes back by undo', async () => {
    const level = levelFile('Meadow', ['grunt'], { background: { image: '../art/meadow.png' } });
    const { save, editor, flush, json, contents } = await start({ [MEADOW]: level, 'art/meadow.png': pixel(1) });
    const images = () => Object.keys(contents()).filter((path) => path.endsWith('.png'));
    await save(withArt(2));
    await save(withArt(3));
    expect(images()).toEqual(['art/meadow.png', `levels/${json(MEADOW).background.image}`]);
    editor.undo();
    editor.undo();
    await flush();
    expect([images(), json(MEADOW).background.image]).toEqual([['art/meadow.png'], '../art/meadow.png']);
  });

  test('an image that the artist paints over in the instant of its save comes back to the editor', async () => {
    const { save, editor, flush, json, write } = await start();
    const original = Object.getOwnPropertyDescriptor(Folder.prototype, 'write').value;
    const writing = vi.spyOn(Folder.prototype, 'write').mockImplementation(async function (contents) {
      await original.call(this, contents);
      if (contents.has(MEADOW)) write({ [`levels/${json(MEADOW).background.image}`]: pixel(9) });
    });
    onTestFinished(() => writing.mockRestore());
    await save(withArt(2));
    await flush();
    expect(editor.level.background.image).toBe(pixelUrl(9));
  });

  test('on a full disk no file changes and none is left over, until there is room', async () => {
    const { save, flush, storage, contents, json, journal, state } = await start();
    await storage.fetchAll();
    await expect.poll(() => json('game/ford.json')).not.toBeNull();
    const before = contents();
    disk.writesLeft = 2;
    onTestFinished(() => void (disk.writesLeft = Infinity));
    await save((level) => changeIds(level, 'enemy', new Map([['grunt', 'orc']])));
    expect(storage.project.getState().failure?.text).toBe('The project’s files cannot be written: the disk is full.');
    expect([state().status, contents(), journal.work]).toEqual(['failed', before, expect.stringContaining('orc')]);
    disk.writesLeft = Infinity;
    await flush();
    expect([state().status, json(FORD).waves[0].groups[0].enemy, journal.work]).toEqual(['saved', 'orc', undefined]);
  });
});

describe('the roster', () => {
  test('a level that is broken follows a changed id once it is mended', async () => {
    const { save, flush, storage, write, json, text } = await start({ [FORD]: '{ broken' });
    await storage.fetchAll();
    await save((level) => changeIds(level, 'enemy', new Map([['grunt', 'orc']])));
    expect(text(FORD)).toBe('{ broken');
    write({ [FORD]: levelFile('Ford') });
    await flush();
    expect(json(FORD).waves[0].groups[0].enemy).toBe('orc');
  });

  const sentIn = (level) => level.waves[0].groups[0].enemy;
  const toOrc = (level) => changeIds(level, 'enemy', new Map([['grunt', 'orc']]));

  test.each(['{ broken', `// Mind the bats.\n${JSON.stringify(levelFile('Ford'))}`])(
    'after a checkout, a level that was waiting for a changed id agrees with the roster: %#',
    async (waiting) => {
      const { save, flush, storage, write, contents } = await start({ [FORD]: waiting });
      await storage.fetchAll();
      await save(toOrc);
      const committed = {
        'marchline.json': projectFile([MEADOW, FORD]),
        [MEADOW]: levelFile('Meadow'),
        [FORD]: levelFile('Ford'),
      };
      write(committed);
      await flush();
      const { levels } = JSON.parse(contents()['marchline.json']!);
      const ids = JSON.parse(contents()['marchline.json']!).enemies.map(({ id }) => id);
      expect(levels).toEqual([MEADOW, FORD]);
      // One that was held back whole is written now, whole.
      const sent = [MEADOW, FORD].map((file) => sentIn(JSON.parse(contents()[file]!)));
      expect([ids[0], ...sent]).toEqual(Array(3).fill(waiting.startsWith('//') ? 'orc' : 'grunt'));
    },
  );

  test('a changed id reaches no file until it may reach all', async () => {
    const { save, flush, storage, json, state } = await start({
      [FORD]: `// Ana\n${JSON.stringify(levelFile('Ford'))}`,
    });
    await storage.fetchAll();
    await save(toOrc);
    expect([state().status, sentIn(json(MEADOW))]).toEqual(['failed', 'grunt']);
    storage.change((copy) => withLossAgreed(copy, FORD));
    await flush();
    expect([state().status, sentIn(json(MEADOW)), sentIn(json(FORD))]).toEqual(['saved', 'orc', 'orc']);
  });

  test('a changed id here and changed files on disk come together', async () => {
    const { save, storage, write, json } = await start();
    await storage.fetchAll();
    write({
      'marchline.json': projectFile([MEADOW, FORD], { enemies: [{ ...grunt, health: 250 }, bat] }),
      [FORD]: levelFile('Long ford'),
    });
    await save(toOrc);
    const { enemies, levels } = json('marchline.json');
    expect(enemies).toMatchObject([{ id: 'orc', health: 250 }, bat]);
    expect(levels.map((file) => sentIn(json(file)))).toEqual(levels.map(() => 'orc'));
  });

  test('an unsaved level follows an id that was changed on disk', async () => {
    const { save, write, json } = await start();
    write({
      'marchline.json': projectFile([MEADOW], { enemies: [{ ...grunt, id: 'orc' }, bat] }),
      [MEADOW]: levelFile('Meadow', ['orc']),
    });
    await save(withGold(1));
    expect(json('levels/meadow-copy.json')).toMatchObject({ gold: 1, waves: [{ groups: [{ enemy: 'orc' }] }] });
  });

  test('a missing sprite keeps its path and its level’s last export, and the project opens', async () => {
    const roster = { enemies: [{ ...grunt, sprite: 'art/grunt.png' }, bat] };
    const { save, write, flush, json, storage } = await start({ 'marchline.json': projectFile([MEADOW], roster) });
    await save(withHealth('grunt', 5));
    expect(json('marchline.json').enemies[0]).toMatchObject({ health: 5, sprite: 'art/grunt.png' });
    const faults = () => flush().then(() => storage.project.getState().exportFaults);
    await expect.poll(faults).toMatchObject([{ text: expect.stringContaining('"art/grunt.png" is missing') }]);
    expect(json('game/meadow.json')).toBeNull();
    write({ 'art/grunt.png': pixel(1) });
    await expect.poll(() => json('game/meadow.json')?.enemies[0].sprite).toBe(pixelUrl(1));
  });

  test('an entry that goes unasked stays with the levels that use it, and one that may break them does not', async () => {
    const { editor, storage, flush, save, json } = await start();
    await storage.fetchAll();
    await save((level) => removeItems(level, 'enemy', ['bat']).level);
    storage.breaking(() => editor.edit('Delete', (level) => removeItems(level, 'enemy', ['grunt']).level));
    await flush();
    expect([json(FORD).enemies, json('marchline.json').enemies]).toMatchObject([[bat], undefined]);
  });

  test('two tabs that change different entries at once both get their way', async () => {
    const first = await start();
    const second = await openTab(first.server);
    await Promise.all([first.save(withHealth('grunt', 1)), second.save(withHealth('bat', 2))]);
    await Promise.all([first.flush(), second.flush()]);
    for (const { enemies } of [first.json('marchline.json'), first.editor.level, second.editor.level])
      expect(enemies).toMatchObject([{ health: 1 }, { health: 2 }]);
  });
});

describe('a change on disk', () => {
  test('to the level and the roster at once is one undo step', async () => {
    const { write, flush, editor } = await start();
    write({ [MEADOW]: levelFile('Other', ['bat']), 'marchline.json': projectFile([MEADOW], { enemies: [bat] }) });
    await flush();
    expect(editor.level).toMatchObject({ name: 'Other', enemies: [bat] });
    expect(editor.state.past.map(({ label }) => label)).toEqual(['Change on disk']);
  });

  test('waits for a drag to end, and then both are kept', async () => {
    const { write, flush, editor, json, state, keptBoth } = await start();
    editor.begin('Drag');
    editor.update(withGold(1));
    write({ [MEADOW]: levelFile('Meadow', ['grunt'], { gold: 2 }) });
    await flush();
    editor.commit();
    await flush();
    expect([json(MEADOW).gold, json('levels/meadow-copy.json').gold, editor.level.gold]).toEqual([2, 1, 1]);
    expect([state().id, keptBoth.mock.calls.length]).toEqual(['levels/meadow-copy.json', 1]);
  });

  test.each([MEADOW, 'marchline.json'])('that breaks %s holds edits back until it is undone', async (file) => {
    const { write, save, flush, text, json, state, keptBoth } = await start();
    const sound = text(file)!;
    write({ [file]: sound.slice(0, 50) });
    await save(withGold(1));
    expect([state().status, text(file)]).toEqual(['failed', sound.slice(0, 50)]);
    write({ [file]: sound });
    await flush();
    expect([state().status, json(MEADOW).gold, keptBoth.mock.calls]).toEqual(['saved', 1, []]);
  });

  test('that takes the level away leaves it open, and an edit brings it back', async () => {
    const { at, write, save, flush, json, state } = await start();
    rmSync(at(MEADOW));
    write({ 'marchline.json': projectFile([FORD]) });
    await flush();
    expect(state().status).toBe('deleted');
    await save(withGold(1));
    expect([json(MEADOW).gold, json('marchline.json').levels]).toEqual([1, [FORD, MEADOW]]);
  });

  test('never costs either side its last change, in any order of edits and saves', async () => {
    const actions = fc.array(fc.constantFrom('gold', 'health', 'diskGold', 'diskHealth', 'flush'), { maxLength: 8 });
    const property = fc.asyncProperty(actions, async (list) => {
      const { editor, storage, flush, write, json, server } = await start();
      // Only the test says when to save, so that it knows what each side has seen.
      storage.sync.soon = () => {};
      await flush();
      let unseen = {};
      for (const [i, action] of [...list, 'flush'].entries()) {
        const value = 1000 + i;
        if (action === 'gold' || action === 'health')
          editor.edit('Edit', action === 'gold' ? withGold(value) : withHealth('grunt', value));
        else if (action === 'diskGold') write({ [MEADOW]: { ...json(MEADOW), gold: value } });
        else if (action === 'diskHealth') {
          const project = json('marchline.json');
          write({ 'marchline.json': { ...project, enemies: project.enemies.with(0, { ...grunt, health: value }) } });
        } else {
          await flush();
          const { levels, enemies } = json('marchline.json');
          const kept = [...levels.map((file) => json(file).gold), ...enemies.map(({ health }) => health)];
          expect(kept).toEqual(expect.arrayContaining(Object.values(unseen)));
          expect(hasUnsaved(storage.copy)).toBe(false);
        }
        unseen = action === 'flush' ? {} : { ...unseen, [action]: value };
      }
      await server.stop();
    });
    await fc.assert(property, { seed: 15, numRuns: 30 });
  }, 60_000);
});

test('unsaved work of version 1 is written on the next visit', async () => {
  const frozen = readFileSync(new URL('fixtures/unsaved-work-1.json', import.meta.url), 'utf8');
  const { json, flush, storage, keptBoth } = await start({}, [frozen]);
  await storage.fetchAll();
  await flush();
  expect(json('marchline.json')).toMatchObject({ enemies: [{ id: 'orc' }, bat] });
  expect(json(MEADOW)).toMatchObject({ gold: 7, background: { image: expect.stringMatching(/\.png$/) } });
  expect([json(FORD).waves[0].groups[0].enemy, keptBoth.mock.calls]).toEqual(['orc', []]);
});
