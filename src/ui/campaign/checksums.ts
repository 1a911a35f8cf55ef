import { IGNORED_BY_SEARCH } from '../../editor/solver/answers.ts';
import { checksumOf } from '../../formats/checksum.ts';
import { itemsOf } from '../../level/items.ts';
import { slotsOf } from '../../level/planTowers.ts';
import { usedIn } from '../../level/project/roster.ts';
import type { Level } from '../../level/schema.ts';
import { tunedPlanOf } from '../../level/tunedPlan.ts';

/** The same whichever way round the keys are, as a level that was edited and one that was read differ in that. */
function checksumOfData(data: unknown, ignored: ReadonlySet<string>): string {
  const text = JSON.stringify(data, (key, value: unknown) => {
    if (ignored.has(key)) return undefined;
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
  });
  return checksumOf(text);
}

const ART = new Set(['background', 'sprite']);

/** Of all that a level's problems, length and verdict depend on. */
export function figuresKey(level: Level): string {
  return `figures ${checksumOfData({ ...level, name: '', version: 0, project: undefined }, ART)}`;
}

/** Of all that a search depends on: no name or look, and no enemy that the level never sends. */
export function marginKey(level: Level): string {
  const used = usedIn({ ...level, project: undefined }, 'enemies');
  const tuned = tunedPlanOf(level);
  const searched = {
    ...level,
    project: undefined,
    enemies: level.enemies.filter(({ id }) => used.has(id)),
    markers: slotsOf(level),
    starts: itemsOf(level, 'plan').map((plan) => [plan.steps, plan === tuned]),
    // The reason why there is no margin names such a wave.
    endless: level.waves.filter(({ groups }) => groups.some(({ endless }) => endless)).map(({ name }) => name),
  };
  return `margin ${checksumOfData(searched, IGNORED_BY_SEARCH)}`;
}
