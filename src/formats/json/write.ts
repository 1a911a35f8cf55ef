import type { Level } from '../../level/schema.ts';
import { outlineLevel, type Outline } from '../write/outline.ts';

export function writeJson(level: Level): string {
  return outlineToJson(outlineLevel(level));
}

export function outlineToJson(outline: Outline): string {
  return `${escapeInvisible(block(outline, ''))}\n`;
}

/** JSON may hold these characters raw, but terminals and editors act on them. */
export function escapeInvisible(jsonText: string): string {
  return jsonText.replace(/[\x7F-\x9F\u2028\u2029]/g, unicodeEscape);
}

export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** A list has a member a line, and so an object that holds one has a field a line. */
function block(node: Outline, indent: string): string {
  const inner = `${indent}  `;
  const lines = (parts: string[]): string =>
    parts.length > 0 ? `\n${inner}${parts.join(`,\n${inner}`)}\n${indent}` : '';
  if (node.kind === 'list') return `[${lines(node.mapMembers((member) => block(member, inner)))}]`;
  if (node.kind !== 'object' || node.terse) return inline(node);
  if (indent !== '' && !node.entries.some(([, value]) => value.kind === 'list')) return inline(node);
  return `{${lines(node.entries.map(([key, value]) => `"${key}": ${block(value, inner)}`))}}`;
}

function inline(node: Outline): string {
  if (node.kind === 'scalar') return JSON.stringify(node.value);
  if (node.kind === 'numbers') return `[${node.values.join(', ')}]`;
  if (node.kind === 'list') return `[${node.mapMembers(inline).join(', ')}]`;
  const parts =
    node.kind === 'object'
      ? node.entries.map(([key, value]) => `"${key}": ${inline(value)}`)
      : node.entries.map(([name, value]) => `${JSON.stringify(name)}: ${JSON.stringify(value)}`);
  return parts.length > 0 ? `{ ${parts.join(', ')} }` : '{}';
}
