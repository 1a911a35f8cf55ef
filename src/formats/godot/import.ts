import { fileStem } from '../import/fileNames.ts';
import type { Importer } from '../import/survey.ts';
import { listing, quote } from '../message.ts';
import { Refusal, WHOLE_FILE, type Report } from '../read/report.ts';
import { bestOf, EVIDENCE, withoutRepeats, type Line } from '../scene/lines.ts';
import { listedSequence, withSequences } from '../scene/references.ts';
import { membersOf } from '../scene/sequences.ts';
import { spotsIn } from '../scene/spots.ts';
import { surveyOf, type Scene } from '../scene/surveyOf.ts';
import { contentsOf, type Contents } from './read/contents.ts';
import { curveOf, listedPath } from './read/curves.ts';
import { exportedParts, statedTileSize } from './read/exported.ts';
import { Companions, readGodotFile, textOf, type GodotFile } from './read/files.ts';
import { nodeTree, type GodotNode } from './read/nodes.ts';
import { addScripts } from './read/scripts.ts';

const HEAD = 4096;
const HEADING = /^\[(gd_scene|gd_resource|(ext_resource|sub_resource|node) \w+=")/;

/** Reads a scene or a curve resource of Godot 3 or 4. */
export const godotImporter: Importer = {
  id: 'godot',
  label: 'Godot',
  recognises: (text) => HEADING.test(text.slice(0, HEAD).replace(/^;.*/gm, '').trimStart()),
  survey(text, report, { fileName, companions: bytes }) {
    const file = readGodotFile(text);
    const companions = new Companions(bytes);
    const tree = nodeTree(file, companions);
    const scene = tree ? sceneOf(tree, contentsOf(tree, companions), report) : resourceOf(file, fileStem(fileName));
    return surveyOf(scene);
  },
};

/** A curve of its own, or the curves and lists of positions within a game's own kind of resource. */
function resourceOf({ sections }: GodotFile, name: string): Scene {
  const curves = sections.flatMap(({ tag, fields, properties }) => {
    const own = textOf(properties.get('resource_name')) || (tag === 'resource' ? name : textOf(fields.get('id')));
    const lists = [...properties].flatMap(([key, value]) => {
      const list = listedPath(key, value);
      return list ? { ...list, name: key, origin: 'positions of a script' } : [];
    });
    const curve = curveOf(properties);
    return curve.knots.length > 1 ? { ...curve, name: own, origin: `Curve${curve.dimensions}D` } : lists;
  });
  const dimensions = curves[0]?.dimensions;
  if (!dimensions) {
    const type = textOf(sections[0]?.fields.get('type'));
    throw new Refusal(
      `This Godot resource${type && ` (${quote(type)})`} holds no Curve2D or Curve3D with two points.`,
      WHOLE_FILE,
    );
  }
  const lines = curves.map((curve) => ({
    ...curve,
    evidence: curve.dimensions === dimensions ? EVIDENCE.meantAsPath : EVIDENCE.none,
  }));
  return { name, lines, spots: [], space: dimensions === 2 ? 'screen' : 'z-down' };
}

function sceneOf(tree: GodotNode, contents: Contents, report: Report): Scene {
  const exported = exportedParts(tree, contents, report);
  if (exported) return { ...exported, space: 'screen' };

  const dimensionsOf = new Map(contents.placed.map(({ object, placement }) => [object, placement.dimensions]));
  addScripts(contents.placed);
  const objects = [...dimensionsOf.keys()];
  const lists = objects.flatMap((object) =>
    object.script!.references.flatMap(([field, targets]) => {
      // A list of whole Path2D nodes is no list of waypoints.
      return targets.some((target) => target?.role === 'other') ? [] : (listedSequence(object, field, targets) ?? []);
    }),
  );
  const found = withSequences([...contents.lines, ...lists], contents.root, objects);
  const inSpace = (line: Line): Line & { dimensions: 2 | 3 | undefined } => ({
    dimensions: dimensionsOf.get(membersOf(line)[0]!),
    ...line,
  });
  const all = withoutRepeats(found.map(inSpace), report);
  const best = bestOf(all);
  const missing =
    contents.missingFiles.length > 0 &&
    `Paths may be in files that did not come along: ${listing([...new Set(contents.missingFiles)])}. Open those, or drop them on the editor together with this scene.`;
  if (all.length === 0) throw new Refusal(missing || nothingFound(contents), WHOLE_FILE);
  if (missing) report.warnOfFile(missing);

  // Pixels and world units cannot share a map.
  const { dimensions } = best[0] ?? all[0]!;
  const others = all.filter((line) => line.dimensions !== dimensions).map(({ name }) => name);
  report.warnOfNames(`Left out, as not in ${dimensions}D like the rest`, others);
  report.warnOfNames('Left out paths with fewer than two points', contents.emptyPaths);
  report.warnOfNames('Left out polygons and collision shapes, which are no paths', contents.shapes);
  report.warnOfNames('Left out the tiles of', contents.tileMaps);
  const waypoints = new Set(best.flatMap(membersOf));
  const inSequences = new Set(found.flatMap(membersOf));
  const props = contents.placed.filter(
    ({ object }) => ['thing', 'instance'].includes(object.role) && !inSequences.has(object),
  );
  report.warnOfNames(
    'No path was taken from these sprites, meshes and instances',
    props.map(({ node }) => node.name),
  );
  return {
    name: tree.name,
    lines: all.filter((line) => line.dimensions === dimensions),
    spots: spotsIn(contents.root).filter(
      ({ object }) => dimensionsOf.get(object) === dimensions && !waypoints.has(object),
    ),
    space: dimensions === 2 ? 'screen' : 'z-down',
    tileSize: dimensions === 2 ? (statedTileSize(tree) ?? contents.tileSize) : undefined,
  };
}

function nothingFound({ emptyPaths, tileMaps, shapes }: Contents): string {
  return [
    'This Godot scene has no Path2D, Path3D or Line2D with points, and no run of marker nodes.',
    emptyPaths.length > 0 && `A script may give ${listing(emptyPaths)} its points when the game runs.`,
    tileMaps.length + shapes.length > 0 && 'Tile maps, polygons and collision shapes are not read as paths.',
  ]
    .filter(Boolean)
    .join(' ');
}
