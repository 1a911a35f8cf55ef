import { formatPath, quote, type ValuePath } from '../message.ts';
import type { Field, ObjectShape, Scalar, Shape } from '../shape.ts';
import { hasText, matchFields, repeatedWarning } from './fields.ts';
import { notAList } from './notAList.ts';
import { Report, unlessRefused } from './report.ts';
import { convert, readScalar, show } from './scalars.ts';
import type { TreeNode } from './tree.ts';

interface Source {
  report: Report;
  /** The version that the file says it is. */
  version: number;
}

/**
 * Turns a tree into plain data in the schema's own names and types, and reports each value that does not fit.
 * Values are checked one at a time, so that each error has its place and a flood of them can be cut short.
 */
export function validateTree(root: TreeNode, shape: ObjectShape, file: Source): unknown {
  return readValue(root, shape, [], file);
}

function readValue(node: TreeNode, shape: Shape, path: ValuePath, file: Source): unknown {
  const { report } = file;
  const complain = (complaint: string, offset = node.offset): undefined => {
    report.error(offset, `${formatPath(path)} ${complaint}`);
  };
  if (shape.kind === 'scalar') {
    if (node.value === null || node.children.length > 0)
      return complain(`must be a ${shape.type}, not ${describe(node)}.`);
    const reading = readScalar(node.value, shape);
    return 'value' in reading ? reading.value : complain(reading.complaint);
  }
  if (shape.kind === 'list') {
    if (node.kind === 'object') {
      const { complaint, offset } = notAList(node, shape);
      return complain(complaint, offset);
    }
    if (node.kind !== 'list') return complain(`must be a list, not ${describe(node)}.`);
    return node.children.map((member, index) => readValue(member, shape.member, [...path, index], file));
  }
  if (node.kind !== 'object') return complain(`must be an object, not ${describe(node)}.`);
  if (hasText(node)) {
    report.lose(node.offset, () => `The text ${quote(String(node.value).trim())} in ${formatPath(path)} is left out.`);
  }
  return shape.kind === 'object' ? readObject(node, shape, path, file) : readProperties(node, report);
}

function readObject(node: TreeNode, shape: ObjectShape, path: ValuePath, file: Source): Record<string, unknown> {
  const { report } = file;
  const matched = matchFields(node, shape, report);
  const object: Record<string, unknown> = {};
  for (const field of shape.fields) {
    const child = matched.get(field);
    if (!child) {
      if (field.required) report.error(node.offset, `${quote(field.key)} is missing from ${formatPath(path)}.`);
    } else if (field.required || !isBlank(child, field)) {
      const where = [...path, field.key];
      const isEarly = field.since > Math.max(1, file.version);
      const value = isEarly ? readEarlyField(child, field, where, file) : readValue(child, field.shape, where, file);
      if (value !== undefined) object[field.key] = value;
    } else if (field.shape.kind === 'scalar' && field.defaultValue !== undefined && field.defaultValue !== '') {
      const name = formatPath([...path, field.key]);
      report.warn(
        child.offset,
        () => `${name} is empty, so it takes its default, ${JSON.stringify(field.defaultValue)}.`,
      );
    }
  }
  return object;
}

/** A field newer than its file may be the game's own, which only shares a name with ours, so it is never an error. */
function readEarlyField(node: TreeNode, { shape, since }: Field, path: ValuePath, { report }: Source): unknown {
  const trial = new Report();
  const value = unlessRefused(() => readValue(node, shape, path, { report: trial, version: since }));
  const about = `${formatPath(path)} is a field of version ${since}`;
  if (trial.errorCount === 0 && !trial.firstLoss) {
    report.warn(node.offset, () => `${about}, which the file does not say it is. It is taken as such.`);
    return value;
  }
  report.lose(node.offset, () => `${about} but does not have that form, so it is left out.`);
  return undefined;
}

/** Serialisers write null or nothing for a value that was never set. */
function isBlank(node: TreeNode, { shape }: Field): boolean {
  if (node.kind === 'scalar' && node.value === null) return true;
  if (node.children.length > 0) return false;
  if (shape.kind === 'properties') return !hasText(node);
  return shape.kind === 'scalar' && node.value === '' && !shape.schema.safeParse('').success;
}

function readProperties(node: TreeNode, report: Report): Record<string, Scalar> {
  const properties = new Map<string, Scalar>();
  for (const child of node.children) {
    const { key, offset, value } = child;
    if (value === null || child.children.length > 0) {
      report.error(offset, `The property ${quote(key)} must be text, a number or a boolean, not ${describe(child)}.`);
      continue;
    }
    const reading = typeof value === 'number' ? convert(value, 'number') : { value };
    if ('complaint' in reading) report.error(offset, `The property ${quote(key)} ${reading.complaint}`);
    if (properties.has(key)) report.lose(offset, () => repeatedWarning(key));
    properties.set(key, value);
  }
  // Unlike assignment, this makes __proto__ an ordinary key.
  return Object.fromEntries(properties);
}

function describe(node: TreeNode): string {
  if (node.kind === 'scalar') return node.value === null ? 'null' : show(node.value);
  return node.kind === 'list' ? 'a list' : 'an object';
}
