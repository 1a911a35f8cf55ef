import { fillMissingIds } from '../../level/items.ts';
import { levelSchema, type Level } from '../../level/schema.ts';
import type { Reader } from '../format.ts';
import { integrityFaults } from '../integrity.ts';
import { readKind } from '../markerKind.ts';
import { formatPath, type ValuePath } from '../message.ts';
import { versionOf } from '../write/outline.ts';
import { offsetFinder } from './locate.ts';
import type { Report } from './report.ts';
import { ruleOf } from './scalars.ts';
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
  const version = checkVersion(parsed);
  const tree = migrate(parsed, version);
  const offsetOf = offsetFinder(tree);
  return { level: toLevel(validateTree(tree, { report, version }), offsetOf, report), offsetOf };
}

function toLevel(data: unknown, offsetOf: OffsetOf, report: Report): Level | undefined {
  for (const fault of integrityFaults(data)) report.error(offsetOf(fault.path), fault.text);
  if (report.errorCount > 0) return undefined;

  // The schema has the last word: it fills in the defaults and applies any rule that spans several fields.
  const { data: level, error } = levelSchema.safeParse(data, { error: ruleOf });
  for (const { path, message } of error?.issues ?? []) {
    report.error(offsetOf(path.filter((step) => typeof step !== 'symbol')), `${formatPath(path)} ${message}.`);
  }
  if (!level) return undefined;
  level.version = versionOf(level);
  for (const marker of level.markers ?? []) marker.kind = readKind(marker.kind);
  fillMissingIds(level);
  return level;
}
