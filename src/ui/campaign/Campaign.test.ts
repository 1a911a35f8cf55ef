import { describe, expect, test, vi } from 'vitest';
import { shownAnswer } from '../../editor/solver/answers.ts';
import { search } from '../../editor/solver/searching.ts';
import { runHere } from '../../editor/testing/TestEditor.ts';
import { changeIds, patchItems } from '../../level/edits/items.ts';
import { withRoster } from '../../level/project/roster.ts';
import { bat, grunt, levelOf, projectOf } from '../../level/project/testing/campaign.ts';
import { withLevel, withProject } from '../../storage/project/workingCopy.ts';
import { Campaign } from './Campaign.ts';
import { marginKey } from './checksums.ts';
import { marginOf, rowsOf } from './rows.ts';
import { openProject } from './testing/openProject.ts';

const level = (name: string, enemies: string[], more = {}) => levelOf(name, enemies, { gold: 50, ...more });
const LEVELS = [level('Meadow', ['bat']), level('Ford', ['grunt']), level('Keep', ['grunt', 'bat'])];
const until = (isSo: () => unknown) => vi.waitUntil(isSo, { timeout: 60_000, interval: 5 });

function newMemory() {
  const kept = new Map();
  return { recall: async (key) => kept.get(key), keep: (key, value) => void kept.set(key, value), baseline: undefined };
}

async function start({ levels = LEVELS, fields = {}, memory = newMemory() } = {}) {
  const jobs: string[] = [];
  const project = await openProject(levels, fields, (name, args, ...rest) => {
    if (name === 'levelFigures') jobs.push(args[0].name);
    if (name === 'searchTask') jobs.push('search');
    return runHere(name, args, ...rest);
  });
  await project.storage.fetchAll();
  const campaign = new Campaign(project.storage, project.editor, memory);
  const rows = () => rowsOf(campaign.copy, campaign.verdicts.state, campaign.margins.store.getState().known);
  async function changes() {
    await campaign.verdicts.work();
    await until(() => !campaign.verdicts.state.isBusy);
    return rows().flatMap(({ name, was, figures }) => (was ? `${name}: ${was.title} → ${figures!.verdict.title}` : []));
  }
  const searched = () => until(() => rows().every(({ margin, isStale }) => margin && !isStale));
  return { ...project, campaign, memory, jobs, rows, changes, searched };
}

describe('figures', () => {
  test('come cheap ones first, rows in view first, and never twice', async () => {
    const { campaign, jobs, rows, searched, memory } = await start();
    campaign.watch(['keep.json']);
    await searched();
    expect(jobs.slice(0, 4)).toEqual(['Keep', 'Meadow', 'Ford', 'search']);
    expect(rows()[1]!.figures).toMatchObject({ errors: 0, verdict: { title: 'Holds with 3 lives' } });

    const again = await start({ memory });
    again.campaign.watch([]);
    await again.searched();
    expect([again.jobs, again.rows().map(marginOf)]).toEqual([[], rows().map(marginOf)]);
  });

  test('a search that is paused, and closed, goes on to the margin that the editor finds', async () => {
    const { campaign, editor, jobs, rows, searched } = await start({
      levels: [level('Ford', ['grunt'], { gold: 100 })],
    });
    const tasks = () => jobs.filter((job) => job === 'search').length;
    const turns = async () => {
      for (let i = 0; i < 50; i++) await new Promise(setImmediate);
    };
    campaign.watch([]);
    await until(() => tasks() > 0);
    campaign.margins.setPaused(true);
    const before = tasks();
    await turns();
    campaign.watch(undefined);
    campaign.margins.setPaused(false);
    await turns();
    expect([tasks(), rows()[0]!.margin]).toEqual([before, undefined]);

    campaign.watch([]);
    await searched();
    const margin = marginOf(rows()[0]!);
    await search(editor);
    expect(margin).toBe(shownAnswer(editor)!.solution!.margin);
  }, 120_000);

  test('a margin outlasts names, looks and enemies that the level never sends, and nothing else', () => {
    const open = withRoster(LEVELS[1]!, projectOf());
    const isKept = (id: string, patch: object) => marginKey(patchItems(open, 'enemy', [id], patch)) === marginKey(open);
    expect([isKept('bat', { health: 1 }), isKept('grunt', { name: 'Orc', color: 'red' })]).toEqual([true, true]);
    expect([isKept('grunt', { health: 41 }), marginKey({ ...open, gold: 51 }) === marginKey(open)]).toEqual([
      false,
      false,
    ]);
  });
});

describe('verdicts that the roster changed', () => {
  const LOST = ['Ford: Holds with 3 lives → Lost in wave 1', 'Keep: Holds with 3 lives → Lost in wave 1'];

  test('are found with the screen closed, by playing only the levels concerned, until they are accepted', async () => {
    const { campaign, editor, setHealth, changes, jobs } = await start();
    setHealth('grunt', 900);
    setHealth('grunt', 1000);
    expect(await changes()).toEqual(LOST);
    expect(jobs).toEqual(['Ford', 'Ford', 'Keep', 'Keep']);
    editor.edit('Change id', (now) => changeIds(now, 'enemy', new Map([['grunt', 'orc']])));
    expect(await changes()).toEqual(LOST);
    campaign.verdicts.accept();
    expect(await changes()).toEqual([]);
    setHealth('orc', 40);
    expect(await changes()).toContain('Ford: Lost in wave 1 → Holds with 3 lives');
    editor.undo();
    expect(await changes()).toEqual([]);
  });

  test('include a change that was made between two visits, and a deletion', async () => {
    const { memory } = await start();
    const { changes, storage } = await start({ memory, fields: { enemies: [{ ...grunt, health: 1000 }, bat] } });
    expect(await changes()).toEqual(LOST);
    storage.change((copy) => withProject(copy, { enemies: projectOf({ enemies: [grunt] }).enemies }));
    expect(await changes()).toContain('Meadow: Holds with 3 lives → Holds without 1 group');
  });

  test('leave out an edit of the level itself, also after a harmless change of the roster', async () => {
    const { storage, own, setHealth, changes, campaign, rows } = await start();
    campaign.margins.setPaused(true);
    campaign.watch([]);
    setHealth('grunt', 39);
    expect(await changes()).toEqual([]);
    storage.change((copy) => withLevel(copy, 'ford.json', { ...own('ford.json'), towers: [] }));
    expect([await changes(), rows()[1]!.figures!.verdict.look]).toEqual([[], 'lost']);
  });
});
