import type { Level } from '../../level/schema.ts';
import { json } from '../json/index.ts';
import { decode } from './decode.ts';
import { levelInText } from './levelInText.ts';
import { Report } from './report.ts';
import { isRecord, isScalar } from '../shape.ts';
import { parentNode, scalarNode, type TreeNode } from './tree.ts';

/** Reads JSON that Marchline itself wrote. The first screen loads this, and none of what explains other files. */
export function readJson(text: string): Level | undefined {
  const report = new Report();
  try {
    return levelInText(decode(text, report), json.reader, report).level;
  } catch {
    return undefined;
  }
}

function treeOf(value: unknown, key = ''): TreeNode {
  if (!isRecord(value)) return scalarNode(key, 0, isScalar(value) ? value : null);
  if (Array.isArray(value))
    return parentNode(
      'list',
      key,
      0,
      value.map((member) => treeOf(member)),
    );
  return parentNode(
    'object',
    key,
    0,
    Object.entries(value).map(([name, field]) => treeOf(field, name)),
  );
}

/** Reads a level that Marchline stored. With every default spelt out it is larger than its file, so no limit on files applies. */
export function readStored(text: string): Level | undefined {
  try {
    return levelInText(text, { parse: () => treeOf(JSON.parse(text)) }, new Report()).level;
  } catch {
    return undefined;
  }
}
