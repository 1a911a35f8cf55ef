import { expect, test } from 'vitest';
import { levelsOfTables } from './levelTables.ts';
import type { Sheet } from './sheet.ts';

test.each([
  ['Meadow, Crossroads', '02_crossroads, 01_meadow', '01_meadow, 02_crossroads'],
  ['Level 2, Level 1', '01_meadow, 02_crossroads', '02_crossroads, 01_meadow'],
  ['L1 Orchard, L2 Mill', 'Level 1, lvl01_orchard, lvl02_old_mill', 'lvl01_orchard, lvl02_old_mill'],
  ['Meadow waves, Keep', 'meadow, ford', 'meadow, -'],
  ['Forest 2, Forest', 'forest, forest_02', 'forest_02, forest'],
  ['Forest, Marsh', 'forest 1, forest 2', '-, -'],
  ['Forest 1, Forest 2', 'forest', '-, -'],
  ['Meadow 2, Waves', '01_meadow, Level', '-, -'],
])('the tables %s, among the levels %s, belong to %s', (titles, names, expected) => {
  const tables = titles.split(', ').map((name) => ({ name }) as Sheet);
  const pairs = levelsOfTables(
    tables,
    names.split(', ').map((name) => ({ name })),
  );
  expect(tables.map((table) => pairs.get(table)?.name ?? '-').join(', ')).toBe(expected);
});
