import { LIMITS, limitText } from '../level/limits.ts';
import { formatPath, quote, type ValuePath } from './message.ts';
import { isRecord, LEVEL_SHAPE, type ObjectShape } from './shape.ts';

export interface Fault {
  path: ValuePath;
  text: string;
}

interface Member {
  /** The name of its list in the singular, such as `waypoint`. */
  kind: string;
  item: Record<string, unknown>;
  path: ValuePath;
}

/**
 * Checks the rules that span many objects, and so lie beyond the schema: unique ids and the limits on totals.
 * The level may have holes where its file has errors, so that all of a file's errors come at once.
 */
export function* integrityFaults(level: unknown, shape = LEVEL_SHAPE): Generator<Fault> {
  const firstUses = new Map<string, ValuePath>();
  const totals = { waypoints: 0, enemies: 0 };
  function* add(total: keyof typeof totals, amount: number, path: ValuePath): Generator<Fault> {
    const wasWithin = totals[total] <= LIMITS[total];
    totals[total] += amount;
    if (wasWithin && totals[total] > LIMITS[total]) {
      yield { path, text: `The level is past ${limitText(total)}.` };
    }
  }

  for (const { kind, item, path } of membersOf(level, shape, [])) {
    if (kind === 'waypoint') yield* add('waypoints', 1, path);
    if (kind === 'group' && !item.endless) yield* add('enemies', Number(item.count ?? 1), [...path, 'count']);
    if (typeof item.id !== 'string' || item.id === '') continue;
    const first = firstUses.get(`${kind} ${item.id}`);
    if (first) {
      const text = `${formatPath(path)} repeats the id ${quote(item.id)} of ${formatPath(first)}. Give each its own.`;
      yield { path: [...path, 'id'], text };
    } else firstUses.set(`${kind} ${item.id}`, path);
  }
}

function* membersOf(parent: unknown, { fields }: ObjectShape, parentPath: ValuePath): Generator<Member> {
  if (!isRecord(parent)) return;
  for (const { key, shape } of fields) {
    const value = parent[key];
    if (shape.kind === 'object') yield* membersOf(value, shape, [...parentPath, key]);
    if (shape.kind !== 'list' || shape.member.kind !== 'object' || !Array.isArray(value)) continue;
    for (const [index, item] of value.entries()) {
      if (!isRecord(item)) continue;
      const path = parentPath.concat(key, index);
      yield { kind: shape.memberName, item, path };
      yield* membersOf(item, shape.member, path);
    }
  }
}
