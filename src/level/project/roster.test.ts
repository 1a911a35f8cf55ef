import { describe, expect, test } from 'vitest';
import { newEnemy, newLevel } from '../create.ts';
import { changeIds, patchItems, removeItems } from '../edits/items.ts';
import { following } from './following.ts';
import { joining, mergeRosters } from './merge.ts';
import { copyToLevel, dropOverrides, moveToLevel, moveToProject } from './owners.ts';
import { reconcile } from './reconcile.ts';
import { ownerOf, ownPart, standingAlone, withRoster } from './roster.ts';
import { withRosterInStep } from './rosterEdits.ts';
import { archer, bat, grunt, levelOf, projectOf } from './testing/campaign.ts';

const project = projectOf();
const imp = { id: 'imp', name: 'Imp', speed: 1, health: 7 };
const healths = ({ enemies }) => enemies.map(({ id, health }) => `${id} ${health}`).join(', ');
const parts = (level) => [healths(level.project.roster), healths(ownPart(level))];
const edit = (level, change) => withRosterInStep(level, change(level));
const sent = (level) => level.waves.map(({ groups }) => groups[0].enemy).join(' ');
const open = withRoster(levelOf('Meadow', ['grunt', 'imp'], { enemies: [imp, { ...grunt, health: 99 }] }), project);

describe('an open level', () => {
  test('has the roster beside its own entries, which win', () => {
    expect(healths(open)).toBe('grunt 99, bat 20, imp 7');
    expect(['grunt', 'bat', 'imp'].map((id) => ownerOf(open, 'enemies', id))).toEqual([
      'overrides',
      'project',
      'level',
    ]);
    expect(healths(ownPart(open))).toBe('imp 7, grunt 99');
  });

  test('stands alone with every tower type, and the enemies that it sends or that those leave', () => {
    const roster = projectOf({ enemies: [{ ...grunt, children: [{ enemy: 'imp' }] }, bat, imp] });
    const alone = standingAlone(withRoster(levelOf('Ford', ['grunt'], { towers: [] }), roster));
    expect([healths(alone), alone.towerTypes.length, alone.project]).toEqual(['grunt 40, imp 7', 1, undefined]);
  });
});

describe('an edit', () => {
  test('changes each entry where it belongs, and leaves the other file’s order alone', () => {
    const heal = (id: string) => edit(open, (level) => patchItems(level, 'enemy', [id], { health: 1 }));
    expect(parts(heal('bat'))).toEqual(['grunt 40, bat 1', 'imp 7, grunt 99']);
    expect(parts(heal('grunt'))).toEqual(['grunt 40, bat 20', 'grunt 1, imp 7']);
  });

  test('shares a new entry, once the project has a roster', () => {
    const add = (level) => edit(level, (now) => ({ ...now, enemies: [...now.enemies, newEnemy(now)] }));
    expect(ownerOf(add(open), 'enemies', 'enemy1')).toBe('project');
    const alone = withRoster(levelOf('Ford'), { enemies: [], towerTypes: [] });
    expect(ownerOf(add(alone), 'enemies', 'enemy1')).toBe('level');
  });

  test('keeps an entry with its owner through a change of id', () => {
    expect(parts(edit(open, (level) => changeIds(level, 'enemy', new Map([['bat', 'owl']]))))[0]).toBe(
      'grunt 40, owl 20',
    );
    expect(parts(edit(open, (level) => changeIds(level, 'enemy', new Map([['imp', 'elf']]))))[1]).toBe(
      'grunt 99, elf 7',
    );
  });

  test('of an override never reaches the roster', () => {
    const roster = projectOf({ enemies: [grunt, { ...bat, children: [{ enemy: 'grunt' }] }] });
    const level = withRoster(ownPart(open), roster);
    for (const change of [
      (now) => changeIds(now, 'enemy', new Map([['grunt', 'ogre']])),
      (now) => removeItems(now, 'enemy', ['grunt']).level,
    ])
      expect(edit(level, change).project!.roster.enemies).toEqual(roster.enemies);
  });

  test('shares a child that it gives to a shared enemy', () => {
    const children = [{ enemy: 'imp', count: 2 }];
    const edited = edit(open, (level) => patchItems(level, 'enemy', ['bat'], { children }));
    expect(parts(edited)).toEqual(['grunt 40, bat 20, imp 7', 'grunt 99']);
  });
});

test('an entry moves between the level and the project', () => {
  const moved = (move, id: string) => parts(edit(open, (level) => move(level, 'enemies', [id])));
  expect(moved(moveToProject, 'grunt')).toEqual(['grunt 99, bat 20', 'imp 7']);
  expect(moved(moveToProject, 'imp')).toEqual(['grunt 40, bat 20, imp 7', 'grunt 99']);
  expect(moved(copyToLevel, 'bat')).toEqual(['grunt 40, bat 20', 'imp 7, grunt 99, bat 20']);
  expect(moved(moveToLevel, 'bat')).toEqual(['grunt 40', 'imp 7, grunt 99, bat 20']);
  expect(moved(dropOverrides, 'grunt')).toEqual(['grunt 40, bat 20', 'imp 7']);
});

describe('another level', () => {
  const renamed = { before: project, after: projectOf({ enemies: [{ ...grunt, id: 'orc' }, bat] }), mayBreak: false };
  const deleted = { before: project, after: projectOf({ enemies: [bat] }), mayBreak: false };

  test('follows a changed id, in its groups and its own enemies’ children', () => {
    const own = levelOf('Ford', ['grunt', 'imp'], { enemies: [{ ...imp, children: [{ enemy: 'grunt' }] }] });
    const level = following(own, renamed);
    expect([sent(level), level.enemies[0].children![0].enemy]).toEqual(['orc imp', 'orc']);
  });

  test('is untouched if it overrides the entry or does not use it', () => {
    for (const own of [ownPart(open), levelOf('Keep', ['bat'])])
      for (const change of [renamed, deleted]) expect(following(own, change)).toBe(own);
  });

  test('keeps a copy where the new id is its own, or the entry goes unasked', () => {
    const clashing = following(levelOf('Ford', ['grunt'], { enemies: [{ ...imp, id: 'orc' }] }), renamed);
    expect([sent(clashing), healths(clashing)]).toEqual(['grunt', 'orc 7, grunt 40']);
    expect(healths(following(levelOf('Ford'), deleted))).toBe('grunt 40');
    expect(healths(following(levelOf('Ford'), { ...deleted, mayBreak: true }))).toBe('');
  });
});

describe('merging', () => {
  const none = { enemies: [], towerTypes: [] };
  const having = (...enemies: object[]) => levelOf('Any', [], { enemies, towerTypes: [archer] });

  test('takes the version that most levels have, however it is spelt, and leaves the others', () => {
    const spelt = { ...grunt, armour: 0, properties: {} };
    const levels = [having({ ...grunt, health: 99 }, imp), having(grunt), having(spelt, bat)];
    const merged = mergeRosters(none, levels);
    expect([merged.roster, ...merged.levels].map(healths)).toEqual(['grunt 40', 'grunt 99, imp 7', '', 'bat 20']);
    expect(merged.entries).toMatchObject([
      { entry: { id: 'grunt' }, from: [1, 2], differsIn: [0], newTo: [] },
      { entry: { id: 'archer' }, from: [0, 1, 2] },
    ]);
  });

  test('leaves an enemy whose child differs from level to level', () => {
    const parent = { ...grunt, children: [{ enemy: 'imp' }] };
    expect(mergeRosters(none, [having(parent, imp), having(parent, { ...imp, health: 8 })]).roster.enemies).toEqual([]);
  });

  test('a new level sends the project’s enemy instead of its own starter', () => {
    const level = joining(newLevel(), project);
    expect([sent(level), level.enemies]).toEqual(['grunt', []]);
  });
});

test('two versions of a project are joined, and an entry that both changed is kept twice', () => {
  const base = projectOf({ levels: ['a.json', 'b.json', 'c.json'], enemies: [grunt, bat, imp] });
  const mine = projectOf({
    levels: ['b.json', 'a.json', 'c.json', 'mine.json'],
    enemies: [{ ...grunt, health: 1 }, { ...bat, health: 2 }, imp],
  });
  const theirs = projectOf({
    name: 'Theirs',
    levels: ['a.json', 'b.json', 'theirs.json'],
    enemies: [{ ...grunt, health: 3 }],
  });
  const { project: joined, keptBoth } = reconcile({ base, mine, theirs });
  expect(joined).toMatchObject({ name: 'Theirs', levels: ['b.json', 'a.json', 'mine.json', 'theirs.json'] });
  expect(healths(joined)).toBe('grunt 3, grunt-copy1 1, bat 2');
  expect(keptBoth).toEqual([{ name: 'Grunt', copyName: 'Grunt (copy)' }]);
});
