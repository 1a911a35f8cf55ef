import type { Page } from '@playwright/test';
import { build, planFile, upgrade } from '../src/level/testing/planLevel.ts';
import { violations } from './support/axe.ts';
import { expect, test, type EditorPage } from './support/editor.ts';

test.use({ startsBlank: true });

const panel = (page: Page) => page.getByRole('region', { name: 'Problems' });
const problem = (page: Page, text: string) => panel(page).getByRole('button', { name: text });
const open = (editor: EditorPage, steps, more) => editor.open({ ...planFile(steps, more), name: 'Ford' });
const enemy = (id: string, more = {}) => ({
  id,
  name: id[0].toUpperCase() + id.slice(1),
  speed: 1,
  health: 9,
  ...more,
});
const bears = (id: string, count = 1) => ({ children: [{ enemy: id, count }] });
const sending = (count: number, ...ids: string[]) => [
  { groups: ids.map((id) => ({ enemy: id, path: 'road', count, interval: 0.01 })) },
];
const towers = [{ type: 'archer', x: 2, y: 3 }];

test('each problem leads to its item, and the fixes leave a sound level', async ({ editor, page }) => {
  await open(editor, [], {
    enemies: [enemy('bat', { flying: true }), enemy('knight', { armour: 12 }), enemy('slime', bears('slime', 2))],
    waves: sending(1, 'bat', 'knight', 'slime'),
    towerTypes: [
      { id: 'archer', name: 'Archer', range: 2, damage: 10, rate: 2, cost: 50, targets: 'ground' },
      { id: 'longbow', name: 'Longbow', range: 3, damage: 11, rate: 2, cost: 500, buildable: false },
    ],
    markers: [{ kind: 'slot', x: 9, y: 4 }],
    plans: [
      { id: 'rush', name: 'Rush', steps: [build(9, 4)] },
      { id: 'late', name: 'Late', steps: [build(5, 7), upgrade(5, 7)] },
    ],
  });
  await expect(panel(page)).toContainText('Problems (6)');
  expect(await violations(page, '.problems')).toEqual([]);

  await problem(page, 'No tower can pierce the armour of Knight').click();
  await expect(editor.field('Name')).toHaveValue('Knight');
  await problem(page, 'Step 1 of Late (Build Archer at 5, 7) can never run').click();
  await expect(
    page.getByRole('listbox', { name: 'Steps of Late' }).getByRole('option', { selected: true }),
  ).toHaveCount(1);

  const fixes = [
    'Remove Slime from its children',
    'Move it to 9, 3',
    'Let Archer hit flyers too',
    'Set the armour to 5',
    'Let it be built',
    'Delete it and 1 later step there',
  ];
  for (const fix of fixes) await editor.button(fix).click();
  await expect(panel(page)).toHaveText('No problems');
  expect((await editor.level()).plans.map(({ steps = [] }) => steps)).toMatchObject([[{ x: 9, y: 3 }], []]);
  await editor.press('Control+z');
  await expect(panel(page)).toContainText('Problems (1)');
});

test('a step that is never paid for is listed until the gold is there', async ({ editor, page }) => {
  await open(editor, [build(2, 3), build(4, 3, { type: 'cannon' })], {});
  await expect(panel(page)).toContainText(
    'It costs 500 gold, and from its turn at 0:00.0 there is never more than 170',
  );
  await editor.button('Start with 550 gold').click();
  await expect(panel(page)).toHaveText('No problems');
});

test('a level with thirty generations of ten children opens, and says why no battle is fought', async ({
  editor,
  page,
}) => {
  const enemies = Array.from({ length: 31 }, (_, i) => enemy(`gen${i}`, i < 30 ? bears(`gen${i + 1}`, 10) : {}));
  await open(editor, [], { enemies, waves: sending(1, 'gen0'), towers });
  await problem(page, 'past the limit of 1,000,000 enemies').click();
  await expect(editor.field('Name')).toHaveValue('Gen0');
  await expect(page.getByText(/The battle stops at 0:00.0, at the limit of .* children included/)).toBeVisible();
});

test('an edit that passes the limit by children stops the battle, and undo brings it back', async ({
  editor,
  page,
}) => {
  await open(editor, [], {
    enemies: [enemy('brood', bears('mite', 20)), enemy('mite')],
    waves: sending(1, 'brood'),
    towers,
  });
  await page.locator('.clip').click();
  await editor.type('Count', 100_000);
  await expect(panel(page)).toContainText('Children bring the level to 2,100,000');
  const stopped = page.getByText(/The battle stops at 0:00.0/);
  await expect(stopped).toBeVisible();
  await editor.menu('Edit', 'Undo');
  await expect(panel(page)).toHaveText('No problems');
  await expect(stopped).toHaveCount(0);
});
