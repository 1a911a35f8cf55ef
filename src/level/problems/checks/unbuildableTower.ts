import { removeItems } from '../../edits/items.ts';
import { cellAt } from '../../geometry.ts';
import { tileAt } from '../../tiles.ts';
import { defineCheck } from '../check.ts';

export const unbuildableTower = defineCheck({
  code: 'unbuildable-tower',
  severity: 'warning',
  find: (level) => [...level.towers.entries()].filter(([, tower]) => tileAt(level, cellAt(tower))?.buildable === false),
  describe: ([index, { id, x, y }], level) => ({
    text: `Tower ${index + 1} stands on ${tileAt(level, cellAt({ x, y }))?.name || 'a tile'}, where nothing can be built.`,
    subject: { kind: 'tower', id },
    at: { x, y },
    place: ['towers', index],
    fix: { label: 'Delete the tower', apply: (now) => removeItems(now, 'tower', [id]).level },
  }),
});
