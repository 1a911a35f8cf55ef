import { FORMAT_VERSION } from '../../level/schema.ts';
import { quote } from '../message.ts';
import { looseName } from '../shape.ts';
import { Refusal } from './report.ts';
import { convert } from './scalars.ts';
import type { TreeNode } from './tree.ts';

export type Migration = (root: TreeNode) => TreeNode;

/** Entry n turns the fields of a file of version n + 1 into those of the next version, and keeps their places. */
export const MIGRATIONS: readonly Migration[] = [
  // Version 2 only adds fields.
  (root) => root,
];

/** Refuses other programs' files and newer versions outright, as a list of their unknown fields would help nobody. */
export function checkVersion(root: TreeNode): number {
  const field = (name: string): TreeNode | undefined => root.children.findLast(({ key }) => looseName(key) === name);
  const format = field('format');
  if (looseName(String(format?.value)) !== 'marchline') {
    const found = format ? `not ${quote(String(format.value))}` : 'but it has none';
    throw new Refusal(
      `This is not a Marchline level: its "format" must be "marchline", ${found}.`,
      (format ?? root).offset,
    );
  }
  const written = field('version');
  const reading = convert(written?.value ?? '', 'number');
  // A missing or malformed version is reported by validation, along with the file's other errors.
  const version = 'value' in reading ? Number(reading.value) : FORMAT_VERSION;
  if (version > FORMAT_VERSION) {
    throw new Refusal(
      `The file is version ${version}, from a newer Marchline. This one reads up to version ${FORMAT_VERSION}: update it to open the file.`,
      written?.offset,
    );
  }
  return version;
}

export function migrate(root: TreeNode, version: number, steps: readonly Migration[] = MIGRATIONS): TreeNode {
  // A version that never existed is left as it is, for validation to name.
  if (!Number.isInteger(version) || version < 1) return root;
  return steps.slice(version - 1).reduce((tree, step) => step(tree), root);
}
