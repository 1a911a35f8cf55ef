import { companionText } from '../../import/companionKinds.ts';
import type { Reference } from '../../import/survey.ts';
import { parseJson } from '../../json/parse.ts';
import { quote } from '../../message.ts';
import { Refusal, Report } from '../../read/report.ts';
import type { TreeNode } from '../../read/tree.ts';
import { decodeForbidden } from '../../xml/escape.ts';
import { parseXmlTree } from '../../xml/tree.ts';

// Tiled's XML and JSON use nearly the same names, so both become one kind of tree with one set of accessors.

export function parseDocument(text: string, report: Report): TreeNode {
  if (!/^\s*</.test(text)) return parseJson(withTileListsAsText(text), report);
  return parseXmlTree(text, {
    attribute: (name, value) => [name, decodeForbidden(value)],
    element: (name, content) => [name, content],
  });
}

/** One full layer has more cells than a tree may have nodes. The length is kept, so every offset stays true. */
function withTileListsAsText(json: string): string {
  return json.replace(
    /("data"\s*:\s*)\[([\d\s,]*)(\]|$)/g,
    (_, key: string, cells: string, end: string) => `${key}"${cells.split(/[^\d, ]/).join(' ')}${end && '"'}`,
  );
}

export function field(node: TreeNode | undefined, key: string): TreeNode | undefined {
  return node?.children.find((child) => child.key === key);
}

/** The XML elements named `singular`, or the members of the JSON list with its plural name. */
export function members(node: TreeNode | undefined, singular: string): readonly TreeNode[] {
  const list = field(node, `${singular}s`);
  if (list?.kind === 'list') return list.children;
  return node?.children.filter((child) => child.key === singular) ?? [];
}

export function textOf(node: TreeNode | undefined, key: string): string {
  return String(field(node, key)?.value ?? '');
}

/** Tiled 1.9 alone wrote `class` where other versions write `type`. */
export function classOf(node: TreeNode | undefined): string {
  return textOf(node, 'type') || textOf(node, 'class');
}

export function flagOf(node: TreeNode, key: string, fallback: boolean): boolean {
  const written = textOf(node, key).trim().toLowerCase();
  return written === '' ? fallback : written !== '0' && written !== 'false';
}

export function toNumber(written: string, what: string, offset: number): number {
  const value = written.trim() === '' ? NaN : Number(written);
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
  throw new Refusal(`${what} must be a number such as 12.5, not ${quote(written)}.`, offset);
}

export function numberOf(node: TreeNode | undefined, key: string, fallback = 0): number {
  const found = field(node, key);
  if (!found || (found.kind === 'scalar' && found.value === null)) return fallback;
  return toNumber(String(found.value ?? ''), `"${key}"`, found.offset);
}

export function wholeNumberOf(node: TreeNode, key: string, least: number, fallback?: number): number {
  const found = field(node, key);
  if (!found && fallback === undefined) throw new Refusal(`"${key}" is missing here.`, node.offset);
  const value = numberOf(node, key, fallback);
  if (Number.isInteger(value) && value >= least) return value;
  const range = Number.isFinite(least) ? ` of ${least} or more` : '';
  throw new Refusal(`"${key}" must be a whole number${range}, not ${value}.`, (found ?? node).offset);
}

/** Reads a file that came along with the map, or says why it cannot be used. */
export function readCompanion<T>(
  companions: ReadonlyMap<string, Uint8Array> | undefined,
  { kind, path }: Reference,
  read: (root: TreeNode) => T,
): { content: T } | { problem: string } {
  const bytes = companions?.get(path);
  if (!bytes) return { problem: 'did not come with the map' };
  try {
    // Its places are not places in the map, so its notes stay out of the map's report.
    return { content: read(parseDocument(companionText(kind, path, bytes), new Report())) };
  } catch (error) {
    if (error instanceof Refusal) return { problem: `cannot be read (${error.message.replace(/\.$/, '')})` };
    throw error;
  }
}
