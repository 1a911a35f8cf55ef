import { fillMissingIds } from '../../level/items.ts';
import { levelSchema, type Level } from '../../level/schema.ts';
import type { Reader } from '../format.ts';
import { integrityFaults } from '../integrity.ts';
import { formatPath, type ValuePath } from '../message.ts';
import { offsetFinder } from './locate.ts';
import type { Report } from './report.ts';
import { ruleOf } from './scalars.ts';
import type { TreeNode } from './tree.ts';
import { validateTree } from './validate.ts';
import { checkVersion, migrate } from './version.ts';

export type OffsetOf = (path: ValuePath) => number;

/** Parses, checks the version, migrates and validates. Throws a `Refusal` where it cannot go on. */
export function levelInText(
  text: string,
  reader: Pick<Reader, 'parse'>,
  report: Report,
): { level: Level | undefined; offsetOf: OffsetOf } {
  const parsed = reader.parse(text, report);
  const tree = migrate(parsed, checkVersion(parsed));
  const offsetOf = offsetFinder(tree);
  return { level: toLevel(tree, offsetOf, report), offsetOf };
}

function toLevel(tree: TreeNode, offsetOf: OffsetOf, report: Report): Level | undefined {
  const data = validateTree(tree, report);
  for (const fault of integrityFaults(data)) report.error(offsetOf(fault.path), fault.text);
  if (report.errorCount > 0) return undefined;

  // The schema has the last word: it fills in the defaults and applies any rule that spans several fields.
  const { data: level, error } = levelSchema.safeParse(data, { error: ruleOf });
  for (const { path, message } of error?.issues ?? []) {
    report.error(offsetOf(path.filter((step) => typeof step !== 'symbol')), `${formatPath(path)} ${message}.`);
  }
  if (level) fillMissingIds(level);
  return level;
}
