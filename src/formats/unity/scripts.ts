import { unlessRefused } from '../read/report.ts';
import type { Script } from '../scene/objects.ts';
import { asFields, fieldsOf, idOf } from './documents.ts';
import type { Hierarchy, UnityObject } from './hierarchy.ts';

/** Every script has these. */
const BUILT_IN = /^m_(\w+HideFlags|\w*Prefab\w+|CorrespondingSourceObject|GameObject|Enabled|Script|Name|Editor\w+)$/;

/** The fields of an object's scripts, or those that the scene gives an instance of a prefab. */
export function scriptOf({ components, instance }: UnityObject, { byId }: Hierarchy): Script {
  const written = components
    .filter(({ type }) => type === 'MonoBehaviour')
    .flatMap((component) => Object.entries(unlessRefused(() => fieldsOf(component)) ?? {}))
    .filter(([field]) => !BUILT_IN.test(field));
  const script: Script = { values: [], references: [], others: [] };
  const refer = (field: string, ids: string[]): void => {
    const targets = ids.filter((id) => id !== '0').map((id) => byId.get(id));
    if (targets.length > 0) script.references.push([field, targets]);
  };
  for (const [field, ids] of instance?.references ?? []) refer(field, ids);
  for (const [field, value] of [...(instance?.values ?? []), ...written]) {
    const items: unknown[] = Array.isArray(value) ? value : [value];
    if (value === '' || value === null) continue;
    if (typeof value === 'string')
      script.values.push([field, /^-?\d{1,15}(\.\d+)?(e-\d+)?$/i.test(value) ? Number(value) : value]);
    else if (items.every((item) => 'fileID' in asFields(item))) refer(field, items.map(idOf));
    else script.others.push(field);
  }
  return script;
}
