import type { TreeNode } from '../../read/tree.ts';
import type { RawList } from '../findings.ts';
import { fieldOf } from '../stated.ts';
import { isContainer, levelOf, meaningOf, type Meaning } from '../words.ts';

const LONGEST_KEY = 60;

/** A node with what the names above it say. */
export interface Place {
  node: TreeNode;
  parent?: Place;
  meaning: Meaning;
  level: string | undefined;
}

export function placeOf(node: TreeNode, parent: Place | undefined, index: number): Place {
  const meaning = meaningOf(node.key, parent?.meaning);
  // The root's name, such as TowerDefenseMap, says nothing against what it holds.
  if (!parent) return { node, meaning: meaning === 'other' ? 'unknown' : meaning, level: undefined };
  const title = fieldOf(node, /^(name|title)$/)?.value?.toString();
  return { node, parent, meaning, level: parent.level ?? levelOf(node.key, parent.node.key, index, title) };
}

/** From the node up to the root. */
export function ancestryOf({ node, parent }: Place): TreeNode[] {
  return parent ? [node, ...ancestryOf(parent)] : [node];
}

/** What a list's own fields, the names above it and the name of its members say of it. */
export function describeList(place: Place, memberKey: string): Omit<RawList, 'points'> {
  const { node, parent, level } = place;
  const owner = isContainer(node.key) ? parent : undefined;
  const field = (names: RegExp): string | undefined =>
    (fieldOf(node, names)?.value ?? (owner && fieldOf(owner.node, names)?.value))?.toString();
  const keys = ancestryOf(place).flatMap(({ key }) => key.slice(0, LONGEST_KEY) || []);
  const keyName = (owner?.parent && owner.node.key) || keys[0];
  const ownName = field(/^(name|label|title)$/) ?? field(/^id$/) ?? keyName ?? '';
  return {
    name: meaningOf(memberKey) === 'other' ? memberKey : ownName,
    origin: keys.length > 0 ? `points in ${keys.toReversed().join(' › ')}` : 'list of points',
    offset: node.offset,
    meaning: meaningOf(memberKey, place.meaning),
    level,
    closed: /^(true|1)$/i.test(field(/^(is)?(closed|loop|looped)$/) ?? ''),
  };
}
