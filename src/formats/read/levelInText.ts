import { fillMissingIds } from '../../level/items.ts';
import { imagesIn, isImagePath } from '../../level/images.ts';
import { levelSchema, type Level } from '../../level/schema.ts';
import type { Reader } from '../format.ts';
import { integrityFaults } from '../integrity.ts';
import { readKind } from '../markerKind.ts';
import { formatPath, quote, type ValuePath } from '../message.ts';
import { LEVEL_SHAPE } from '../shape.ts';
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
  imagePaths = false,
): { level: Level | undefined; offsetOf: OffsetOf } {
  const parsed = reader.parse(text, report);
  const version = checkVersion(parsed);
  const tree = migrate(parsed, version);
  const offsetOf = offsetFinder(tree, LEVEL_SHAPE);
  const level = toLevel(validateTree(tree, LEVEL_SHAPE, { report, version }), offsetOf, report);
  for (const { image, place } of level && !imagePaths ? imagesIn(level) : []) {
    if (isImagePath(image)) report.error(offsetOf(place), `${formatPath(place)} ${pathComplaint(image)}`);
  }
  return { level: report.errorCount > 0 ? undefined : level, offsetOf };
}

function pathComplaint(path: string): string {
  return `must be a data: URL, not the path ${quote(path)}. Only a level that its project lists can name an image file: open the project, or use the level's export.`;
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
