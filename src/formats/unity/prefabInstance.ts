import { addUnder, commonest } from '../collections.ts';
import { asFields, asList, asText, idOf, type Fields } from './documents.ts';

/** What a scene says of a prefab that it uses. The rest is in the prefab's own file. */
export interface PrefabInstance {
  name: string;
  parent: string;
  /** The id, within the prefab, of its root's transform. */
  rootSource: string;
  /** The root's fields, as a Transform has them. */
  transform: Fields;
  /** The objects that the scene hangs on it, in order. */
  added: string[];
  /** What the scene gives its scripts, by field. */
  references: Map<string, string[]>;
  values: [field: string, value: unknown][];
}

/** Unity always writes these for the root, and for other parts only where they were changed. */
const OF_A_ROOT = /^m_(LocalPosition|LocalRotation|LocalEulerAnglesHint|RootOrder)/;
const LIST_ENTRY = /^(.+)\.Array\.data\[(\d{1,5})\]$/;

export function prefabInstanceOf(fields: Fields, knownRoot: string | undefined): PrefabInstance {
  const modification = asFields(fields.m_Modification);
  const changes = asList(modification.m_Modifications).map((entry) => {
    const { target, propertyPath, value, objectReference } = asFields(entry);
    return {
      target: asText(asFields(target).fileID),
      path: asText(propertyPath),
      value,
      reference: idOf(objectReference),
    };
  });

  const rootTargets = changes.filter(({ path }) => OF_A_ROOT.test(path)).map(({ target }) => target);
  const rootSource = knownRoot ?? commonest(rootTargets) ?? '';

  const transform = new Map<string, unknown>();
  const references = new Map<string, string[]>();
  const values: PrefabInstance['values'] = [];
  const entries: [field: string, index: number, reference: string][] = [];
  for (const { target, path, value, reference } of changes) {
    const [, field, axis] = /^(m_\w+)(?:\.([xyzw]))?$/.exec(path) ?? [];
    if (field && target === rootSource)
      transform.set(field, axis ? { ...asFields(transform.get(field)), [axis]: value } : value);
    const [, list, index] = LIST_ENTRY.exec(path) ?? [];
    if (list && reference) entries.push([list, Number(index), reference]);
    else if (reference && reference !== '0') entries.push([path, 0, reference]);
    else if (/^(?!m_)\w+$/.test(path)) values.push([path, value]);
  }
  for (const [list, , reference] of entries.toSorted((a, b) => a[1] - b[1])) addUnder(references, list, reference);

  return {
    name: asText(changes.find(({ path }) => path === 'm_Name')?.value),
    parent: idOf(modification.m_TransformParent),
    rootSource,
    transform: Object.fromEntries(transform),
    added: asList(modification.m_AddedGameObjects).map((entry) => idOf(asFields(entry).addedObject)),
    references,
    values,
  };
}
