import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { readJson } from '../../formats/read/readJson.ts';
import { withRoster } from '../../level/project/roster.ts';
import { TestSheet } from '../testing/TestSheet.ts';
import { copiedText, MOST_PASTED_CELLS } from './clipboard.ts';
import { addRow, deleteRows, duplicateRows, fillTo } from './ranges.ts';

const showcase = () => readJson(readFileSync('public/examples/lantern-pass.json', 'utf8'))!;
const roster = () => new TestSheet('enemies').paste('Grunt\tgrunt\t2\t100\nBat\tbat\t3\t40\nOgre\togre\t1\t400\n');

/** Wave 1 has two groups, and waves 2 and 3 one each. */
function waves() {
  const sheet = new TestSheet('waves', roster().level);
  return sheet.paste('1\tGrunt\t5\n1\tbat\t6\n2\tOGRE\t7\n3\tBats\t8');
}

describe('the cursor', () => {
  it.each([
    ['Speed 2', 'ArrowDown ArrowDown ArrowDown', 'Speed 4'],
    ['Speed 2', 'Shift+ArrowDown Shift+ArrowDown Shift+ArrowLeft', 'Speed 2:Id 3'],
    ['Speed 1', 'Mod+ArrowDown', 'Speed 3'],
    ['Speed 2', 'Mod+Shift+ArrowLeft', 'Speed 2:Name 2'],
    ['Speed 2', 'End Tab', 'Name 3'],
    ['Speed 1', 'Tab Tab Enter', 'Speed 2'],
    ['Speed 1', 'PageDown Home', 'Name 3'],
    ['Speed 2', 'Mod+A', 'Name 1:Shape 3'],
    ['Speed 2', 'Mod+Space', 'Speed 1:Speed 3'],
  ])('goes from %s by %s to %s', (from, keys, to) => {
    const sheet = roster().select(from);
    expect(sheet.press(...keys.split(' ')).place).toBe(to);
  });

  it('leads the selection, follows it, and goes to the row that an undo changes', () => {
    const sheet = roster().select('Health 2').type('55', 'Enter');
    expect(sheet.editor.state.selection).toEqual({ kind: 'enemy', ids: ['ogre'] });
    sheet.editor.select('enemy', ['grunt']);
    expect(sheet.place).toBe('Health 1');
    sheet.editor.undo();
    expect([sheet.place, sheet.rows('Health')]).toEqual(['Health 2', ['100', '40', '400']]);
  });

  it('drops what was typed for a row that goes', () => {
    const sheet = roster().select('Health 2').type('55');
    sheet.editor.run('delete');
    expect(sheet.press('Enter').rows('Health')).toEqual(['100', '400']);
  });
});

describe('typing', () => {
  it('keeps a refused text to be corrected, and drops it on Escape', () => {
    const sheet = roster().select('Health 2').type('lots', 'Enter');
    expect(sheet.refusal).toBe('Row 2, Health: It must be a number, not "lots". Nothing was changed.');
    expect([sheet.place, sheet.grid.state.draft?.text]).toEqual(['Health 2', 'lots']);
    expect([sheet.press('Escape').refusal, sheet.grid.state.draft, sheet.steps]).toEqual([null, null, 1]);
  });

  it('completes a choice from the start of its name, or takes it from the list', () => {
    const sheet = waves().select('Enemy 1').type('og', 'Enter').press('F2', 'ArrowUp', 'Enter');
    expect(sheet.rows('Enemy')).toEqual(['Ogre', 'Grunt', 'Ogre', 'Bat']);
  });

  it('fills a range on Ctrl+Enter, and resets it on Delete', () => {
    const sheet = roster().select('Speed 2:Health 3').type('7', 'Mod+Enter');
    expect(sheet.rows('Speed', 'Health')).toEqual(['2 100', '7 7', '7 7']);
    expect(sheet.select('Id 2:Health 2').press('Delete').rows('Id', 'Speed', 'Health')[1]).toBe('bat 2 100');
  });

  it('shows a column once it is wanted, and keeps it when its last cell is cleared', () => {
    const sheet = roster();
    expect(sheet.headers).not.toContain('Flying');
    sheet.grid.addColumn('flying');
    expect(sheet.press('Space').level.enemies[0]!.flying).toBe(true);
    expect(sheet.press('Space').level.enemies[0]).not.toHaveProperty('flying');
    sheet.grid.addColumn('properties.tier');
    expect(sheet.type('3', 'Enter').level.enemies[0]!.properties).toEqual({ tier: 3 });
    expect(sheet.headers).toContain('Flying');
  });
});

describe('filling', () => {
  it('copies the first row down, or the row above', () => {
    expect(roster().select('Health 1:Health 3').press('Mod+D').rows('Health')).toEqual(['100', '100', '100']);
    expect(roster().select('Health 3').press('Mod+D').rows('Health')).toEqual(['100', '40', '40']);
  });

  it('carries a series on into new waves in one step', () => {
    const sheet = waves().select('Wave 3:Count 4');
    fillTo(sheet.grid, 5);
    expect(sheet.rows('Wave', 'Enemy', 'Count').slice(3)).toEqual(['3 Bat 8', '4 Ogre 9', '5 Bat 10']);
    expect([sheet.place, sheet.steps]).toEqual(['Wave 3:Count 6', 2]);
  });
});

describe('pasting', () => {
  it.each(['waves', 'enemies', 'towerTypes'] as const)('all that was copied from the %s changes nothing', (kind) => {
    const sheet = new TestSheet(kind, showcase()).press('Mod+A');
    const text = sheet.copy();
    expect([sheet.paste(text).refusal, sheet.steps]).toEqual([null, 0]);
    expect(sheet.press('Delete').steps).toBe(1);
    expect(sheet.press('Mod+A').paste(text).press('Mod+A').copy()).toBe(text);
  });

  it('repeats one value over a range, and reads decimal commas', () => {
    expect(roster().select('Speed 1:Health 2').paste('9\r\n').rows('Speed', 'Health')).toEqual(['9 9', '9 9', '1 400']);
    expect(roster().select('Speed 1').paste('1,5\t1.200').rows('Speed', 'Health')[0]).toBe('1.5 1200');
  });

  it('takes all or nothing', () => {
    const sheet = roster().select('Speed 3').paste('5\t5\n6\t-6');
    expect(sheet.refusal).toMatch(/^Row 4, Health: It must be .*0/);
    expect(sheet.select('Shape 1').paste('star\t1').refusal).toMatch(/2 columns wide, and there is room for 1/);
    expect(sheet.paste('1\n'.repeat(MOST_PASTED_CELLS + 1)).refusal).toMatch(/at most 250,000 cells/);
    expect(sheet.steps).toBe(1);
  });

  it('lets a row name one further down', () => {
    const sheet = new TestSheet('towerTypes');
    sheet.grid.addColumn('upgrades');
    sheet.select('Name 1').paste('Bow\tbow\t3\t5\t2\t50\tLongbow\n\t\t\nLongbow\t\t4');
    expect(sheet.rows('Name', 'Range', 'Upgrades')).toEqual(['Bow 3 Longbow', 'Longbow 4 ']);
  });

  it('swaps ids with their uses, and refuses one that is taken', () => {
    const sheet = new TestSheet('enemies', waves().level).select('Id 1').paste('bat\ngrunt');
    expect(sheet.level.waves[0]!.groups.map(({ enemy }) => enemy)).toEqual(['bat', 'grunt']);
    expect(sheet.select('Id 1').paste('ogre').refusal).toMatch(/^Row 1, Id: Another enemy has the id "ogre"/);
  });

  it('hands a block with headers to the import, but not a row that only sounds like one', () => {
    const sheet = roster().select('Name 1');
    const opened = vi.spyOn(sheet.editor.host, 'openText');
    sheet.paste('My roster\t\n\t\nHP\tName\n5\tImp').paste('Monster\tmonster\nUnit\tunit');
    expect(opened.mock.calls).toEqual([['My roster\t\n\t\nHP\tName\n5\tImp']]);
    expect(sheet.select('Health 1').paste('Health\n1\n2').rows('Name', 'Health')).toEqual([
      'Monster 1',
      'Unit 2',
      'Ogre 400',
    ]);
  });

  it.each(['waves', 'enemies', 'towerTypes'] as const)(
    'knows the headers of its own %s, and none in its rows',
    (kind) => {
      const sheet = new TestSheet(kind, showcase());
      const opened = vi.spyOn(sheet.editor.host, 'openText');
      const { bottom, right } = sheet.grid.filled;
      for (let column = 0; column <= right; column++)
        for (const last of [column, Math.min(column + 1, right), right]) {
          sheet.grid.select({ active: { row: 0, column }, far: { row: bottom, column: last } });
          sheet.paste(sheet.copy());
        }
      expect([opened.mock.calls, sheet.steps]).toEqual([[], 0]);
      expect(sheet.paste(copiedText(sheet.press('Mod+A').grid, { withHeaders: true })).steps).toBe(0);
      expect(opened).toHaveBeenCalledOnce();
    },
  );

  it.each([
    ['enemies', (row: number) => `E${row}\te${row}\t1\t${row}`],
    ['waves', (row: number) => `${Math.ceil((row + 1) / 2)}\tGrunt\t3`],
  ] as const)('takes 5,000 rows of %s', (kind, line) => {
    const sheet = new TestSheet(kind).paste(Array.from({ length: 5000 }, (_, row) => line(row)).join('\n'));
    expect([sheet.refusal, sheet.grid.state.table.keys.length, sheet.steps]).toEqual([null, 5000, 1]);
  });
});

describe('the rows of enemies', () => {
  it('are duplicated and deleted as in the sidebar, and the groups follow', () => {
    const sheet = new TestSheet('enemies', waves().level);
    duplicateRows(sheet.select('Speed 2').grid);
    expect([sheet.rows('Name'), sheet.place]).toEqual([['Grunt', 'Bat', 'Ogre', 'Bat 2'], 'Speed 4']);
    sheet.select('Speed 2:Speed 3').press('Mod+Delete');
    expect([sheet.rows('Name'), sheet.place, sheet.steps]).toEqual([['Grunt', 'Bat 2'], 'Speed 2', 2]);
    expect(sheet.notice).toBe('Deleted 2 enemies. 3 groups have no enemy now.');
  });
});

describe('in a project', () => {
  it('an edit of a shared row reaches the roster, and its id does not change hands', () => {
    const [grunt, bat] = roster().level.enemies;
    const own = { ...new TestSheet('enemies').level, enemies: [bat!] };
    const sheet = new TestSheet('enemies', withRoster(own, { enemies: [grunt!], towerTypes: [] }));
    expect(sheet.select('Id 1').paste('bat\ngrunt').refusal).toMatch(/^Row 2, Id: Another enemy has the id "grunt"/);
    sheet.select('Health 1').paste('7\n8');
    expect([sheet.level.project!.roster.enemies, sheet.rows('Health')]).toEqual([
      [{ ...grunt, health: 7 }],
      ['7', '8'],
    ]);
  });
});

describe('the rows of waves', () => {
  it('go on in the wave above under an empty number', () => {
    const sheet = waves().select('Wave 5').paste('Wave 4\tBat\t1\n\tOgre\t2\n9\tBat\t3');
    expect(sheet.rows('Wave', 'Count').slice(4)).toEqual(['4 1', '4 2', '5 3']);
    expect(sheet.notice).toBe('Added 2 waves. Waves are numbered with no gaps.');
  });

  it('move to the wave whose number is typed, with the cursor', () => {
    const sheet = waves().select('Wave 4').type('1', 'Tab');
    expect([sheet.rows('Wave', 'Count'), sheet.place]).toEqual([['1 5', '1 6', '1 8', '2 7'], 'Enemy 3']);
    expect(sheet.notice).toBe('Wave 3 has gone, with no group left.');
  });

  it('share their wave’s cells', () => {
    const sheet = waves().select('Reward 2').type('9', 'Enter');
    expect(sheet.rows('Reward')).toEqual(['9', '9', '0', '0']);
    expect(sheet.select('Reward 1').paste('10\n\n20').rows('Reward')).toEqual(['10', '10', '20', '0']);
    expect(sheet.paste('1\n2').notice).toBe('“Reward” is taken from the first row of each wave.');
  });

  it('are added, duplicated and deleted as groups or as whole waves', () => {
    const sheet = waves();
    duplicateRows(sheet.select('Count 1').grid);
    expect([sheet.rows('Wave', 'Count'), sheet.place]).toEqual([['1 5', '1 5', '1 6', '2 7', '3 8'], 'Count 2']);
    duplicateRows(sheet.select('Count 4:Count 5').grid);
    deleteRows(sheet.select('Count 2:Count 4').grid);
    expect(sheet.notice).toBe('Deleted 1 wave and 2 groups.');
    addRow(sheet.grid);
    expect(sheet.rows('Wave', 'Count')).toEqual(['1 5', '2 8', '3 7', '4 8', '5 10']);
    expect(sheet.steps).toBe(5);
  });
});
