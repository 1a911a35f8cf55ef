import { createScanner } from 'jsonc-parser';
import type { z } from 'zod';
import { parseJson } from '../json/parse.ts';
import { formatPath } from '../message.ts';
import { CutShort, LimitRefusal, Refusal, Report } from '../read/report.ts';
import type { TreeNode } from '../read/tree.ts';
import { ldtkLevelSchema, ldtkProjectSchema, type LdtkProject } from './schema.ts';

/** A separate level file reads as a project of that one level. */
export function readLdtkProject(text: string, report: Report): LdtkProject {
  const data = parseLoosely(text, report);
  const isOneLevel = typeof data === 'object' && data !== null && 'layerInstances' in data;
  if (!isOneLevel) return checked(ldtkProjectSchema, data, text);
  return { ...ldtkProjectSchema.parse({}), levels: [checked(ldtkLevelSchema, data, text)] };
}

/** Projects pass the item limit of our own parser, so that is only for text that the engine's refuses. */
export function parseLoosely(text: string, report: Report): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return valueOf(parseLarge(text, report));
  }
}

/** A large project that was cut meets a limit before the parser reaches the cut. */
function parseLarge(text: string, report: Report): TreeNode {
  try {
    return parseJson(text, report);
  } catch (error) {
    const isCut = error instanceof LimitRefusal && openBrackets(text) > 0;
    throw isCut ? new CutShort('it ends with brackets still open', text.length) : error;
  }
}

function openBrackets(text: string): number {
  const scanner = createScanner(text, true);
  let open = 0;
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const first = text[scanner.getTokenOffset()];
    if (first === '{' || first === '[') open++;
    if (first === '}' || first === ']') open--;
  }
  return open;
}

function valueOf({ kind, value, children }: TreeNode): unknown {
  if (kind === 'scalar') return value;
  if (kind === 'list') return children.map(valueOf);
  return Object.fromEntries(children.map((child) => [child.key, valueOf(child)]));
}

/** Refuses, with its place in `text`, the first thing that is not as LDtk writes it. */
export function checked<Schema extends z.ZodType>(schema: Schema, data: unknown, text: string): z.output<Schema> {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  throw new Refusal(`Not valid LDtk, at ${formatPath(path)}. ${message}.`, offsetOf(path, text));
}

function offsetOf(path: PropertyKey[], text: string): number {
  try {
    let node = parseJson(text, new Report());
    for (const step of path) {
      const child = typeof step === 'number' ? node.children[step] : node.children.findLast(({ key }) => key === step);
      if (!child) break;
      node = child;
    }
    return node.offset;
  } catch {
    // Too large for a tree. The message still has the path.
    return 0;
  }
}
