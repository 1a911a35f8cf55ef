import { expect, listedLevel, test } from './support/project.ts';

const ids = (items: { id: string }[]) => items.map(({ id }) => id);

test('an id follows a first name that is given after a reload, and no later one', async ({ editor, page }) => {
  await editor.newLevel();
  await editor.menu('Waves', 'Add enemy');
  await editor.type('Health', '120*1.15');
  await page.reload();
  await editor.row(/^Enemy/).click();
  await editor.press('F2');
  await page.keyboard.type('Fire imp');
  await editor.field('Speed').click();
  await expect(editor.field('Speed')).toBeFocused();
  await editor.type('Name', 'Ice imp');
  await editor.row(/^Grunt/).click();
  await editor.type('Name', 'Orc');
  const { enemies, waves } = await editor.level();
  expect([ids(enemies), enemies[1].health, waves[0].groups[0].enemy]).toEqual([['orc', 'fireImp'], 138, 'orc']);
});

test('in a project, other levels and the exports follow a first name', async ({ folder, page }) => {
  folder.make({ 'one.json': listedLevel('One'), 'two.json': listedLevel('Two') });
  const editor = await folder.open(page);
  await editor.menu('Waves', 'Add enemy');
  await folder.expectIn('marchline.json', ({ enemies }) => ids(enemies)).toEqual(['grunt', 'bat', 'enemy1']);
  folder.write({ 'two.json': listedLevel('Two', ['enemy1']) });
  await folder.expectIn('game/two.json', ({ waves }) => waves[0].groups[0].enemy).toBe('enemy1');
  await page.reload();
  await editor.row(/^Enemy/).click();
  await editor.type('Name', 'Orc');
  await folder.expectIn('game/two.json', ({ waves }) => waves[0].groups[0].enemy).toBe('orc');
  await editor.row(/^Bat/).click();
  await editor.type('Name', 'Wasp');
  await folder.expectIn('marchline.json', ({ enemies }) => enemies[1].name).toBe('Wasp');
  expect(ids(folder.json('marchline.json').enemies)).toEqual(['grunt', 'bat', 'orc']);
});
