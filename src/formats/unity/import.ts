import { fileStem } from '../import/fileNames.ts';
import type { Importer } from '../import/survey.ts';
import { listing } from '../message.ts';
import { Refusal, WHOLE_FILE } from '../read/report.ts';
import { counted } from '../../level/wording.ts';
import { bestOf, withoutRepeats } from '../scene/lines.ts';
import { withSequences } from '../scene/references.ts';
import { membersOf } from '../scene/sequences.ts';
import { spotsIn } from '../scene/spots.ts';
import { surveyOf } from '../scene/surveyOf.ts';
import { namesRoute, saysTile, stemOf } from '../scene/words.ts';
import { linesOf } from './components.ts';
import { splitDocuments } from './documents.ts';
import { hierarchyOf, type UnityObject } from './hierarchy.ts';
import { scriptOf } from './scripts.ts';

const NOTHING =
  'This Unity file has no object whose children look like waypoints, and no script that lists any. A path that a script makes, or that is painted in tiles, cannot be read.';

/** Reads a scene or a prefab that Unity saved as text. */
export const unityImporter: Importer = {
  id: 'unity',
  label: 'Unity',
  recognises: (text) => /^\s*(%YAML .*\n)?(%TAG !u! |--- !u!\d)/.test(text),
  survey(text, report, { fileName }) {
    const name = fileStem(fileName);
    const hierarchy = hierarchyOf(splitDocuments(text));
    const { root, objects } = hierarchy;
    const unread: string[] = [];
    for (const object of objects) object.script = scriptOf(object, hierarchy);
    const held = objects.flatMap((object) => linesOf(object, hierarchy, unread));
    const lines = withoutRepeats(withSequences(held, root, objects), report);

    const inLines = new Set(lines.flatMap(membersOf));
    const prefabs = pathPrefabs(objects.filter((object) => !inLines.has(object)));
    const inPrefabs = `Waypoints may be inside the prefabs of ${listing(prefabs)}. Open those prefabs, or unpack them in the scene.`;
    if (lines.length === 0) throw new Refusal(prefabs.length > 0 ? inPrefabs : NOTHING, WHOLE_FILE);
    if (prefabs.length > 0) report.warnOfFile(inPrefabs);
    report.warnOfNames('Left out scripts that are not valid YAML, on', unread);

    const waypoints = new Set(bestOf(lines).flatMap(membersOf));
    const others = objects.filter((object) => object !== root && !inLines.has(object) && object.children.length === 0);
    if (others.length > 0)
      report.warnOfFile(
        `No path was taken from ${counted(others.length, 'other object')}, such as cameras, scenery and tiles.`,
      );
    const spots = spotsIn(root).filter(({ object }) => !waypoints.has(object));
    return surveyOf({ name, lines, spots, space: 'z-up' });
  },
};

/** The instances whose names speak of a whole path or map. */
function pathPrefabs(objects: UnityObject[]): string[] {
  const isMap = (name: string): boolean => /^(map|level|stage)$/.test(stemOf(name));
  const names = objects.flatMap(({ name, role }) => (role === 'instance' && !saysTile(name) ? name : []));
  return [...new Set(names.filter((name) => namesRoute(name) || isMap(name)))];
}
