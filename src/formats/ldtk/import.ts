import { ART_LEAVES_OUT } from '../art/stamp.ts';
import { distinctNames } from '../../level/distinctNames.ts';
import { LIMITS } from '../../level/limits.ts';
import { companionText } from '../import/companionKinds.ts';
import { referredPath } from '../import/fileNames.ts';
import type { Importer, FoundLayer, SurveyOptions, Surveyed } from '../import/survey.ts';
import { listing, pathEnd, quote } from '../message.ts';
import { Refusal, Report, unlessRefused } from '../read/report.ts';
import { findArt } from './art.ts';
import { marksIn, propertiesFrom } from './entities.ts';
import { intGridLayer } from './intGrid.ts';
import { checked, parseLoosely, readLdtkProject } from './parse.ts';
import { surveyEntities } from './paths.ts';
import { hasPointList } from './pointPaths.ts';
import { ldtkLevelSchema, type LdtkLevel, type LdtkProject } from './schema.ts';

type Companions = SurveyOptions['companions'];

/** Each costs a pass over the whole grid, however few bytes it takes in the file. */
const MOST_INT_GRIDS = 32;

/** Reads an LDtk project, or one of its separate level files. */
export const ldtkImporter: Importer = {
  id: 'ldtk',
  label: 'LDtk',
  recognises: (text) => !/^\s*</.test(text) && /"fileType"\s*:\s*"LDtk Project JSON"|"layerInstances"\s*:/.test(text),
  survey(text, report, { part, companions }) {
    const project = readLdtkProject(text, report);
    const worlds = [{ identifier: '', levels: project.levels }, ...project.worlds];
    const stubs = worlds.flatMap(({ levels }) => levels);
    const names = worlds.flatMap(({ identifier: world, levels }) =>
      levels.map(({ identifier }) => (world && project.worlds.length > 1 ? `${world}/${identifier}` : identifier)),
    );
    const chosen = part ?? likeliestLevel(stubs, project, companions);
    const stub = stubs[chosen];
    if (!stub) throw new Refusal(stubs.length > 0 ? 'The project has no such level.' : 'The project has no levels.');
    return {
      ...surveyLevel(withLayers(stub, companions), project, report),
      parts: { names: names.map(distinctNames()), chosen },
    };
  },
};

/** The first with a path, or else with a list of points, or else the first whose layers are at hand. */
function likeliestLevel(levels: LdtkLevel[], project: LdtkProject, companions: Companions): number {
  let best = { index: 0, promise: 0 };
  const tried = new Set<string | LdtkLevel>();
  for (const [index, level] of levels.length > 1 ? levels.entries() : []) {
    const source = level.layerInstances ? level : referredPath(level.externalRelPath ?? '');
    if (tried.has(source)) continue;
    tried.add(source);
    const layers = unlessRefused(() => withLayers(level, companions).layerInstances);
    if (!layers) continue;
    const paths = unlessRefused(() => surveyEntities(layers, project, project.defaultGridSize, true).paths);
    if (paths?.some(({ likely }) => likely)) return index;
    const promise = layers.some(hasPointList) ? 2 : 1;
    if (promise > best.promise) best = { index, promise };
  }
  return best.index;
}

function withLayers(level: LdtkLevel, companions: Companions): LdtkLevel {
  if (level.layerInstances || !level.externalRelPath) return level;
  const file = referredPath(level.externalRelPath);
  const bytes = companions?.get(file);
  if (!bytes) {
    throw new Refusal(
      `The level ${quote(level.identifier)} is in a file of its own, ${quote(pathEnd(file))}. Open that file, alone or together with the project.`,
    );
  }
  try {
    const text = companionText('level', file, bytes);
    return checked(ldtkLevelSchema, parseLoosely(text, new Report()), text);
  } catch (error) {
    // Its offset is not one in the project's text.
    throw error instanceof Refusal ? new Refusal(`In ${quote(pathEnd(file))}: ${error.message}`) : error;
  }
}

function surveyLevel(level: LdtkLevel, project: LdtkProject, report: Report): Surveyed {
  const all = level.layerInstances ?? [];
  const intGrids = all.filter(({ __type }) => __type === 'IntGrid');
  const tileSize = (all.find(hasPointList) ?? intGrids[0] ?? all[0])?.__gridSize ?? project.defaultGridSize;
  const grid = { width: Math.ceil(level.pxWid / tileSize), height: Math.ceil(level.pxHei / tileSize), tileSize };
  if (Math.max(grid.width, grid.height) > LIMITS.gridSide) {
    throw new Refusal(
      `The level is ${grid.width} by ${grid.height} cells, past the limit of ${LIMITS.gridSide} a side.`,
    );
  }

  const read = intGrids.slice(0, MOST_INT_GRIDS);
  const layers = read
    .map((layer) => intGridLayer(layer, project, grid))
    .filter(({ tiles }) => tiles.length > 0)
    .toSorted((a, b) => Number(hasRoad(b)) - Number(hasRoad(a)));
  const { paths, links, markers, others, lostFields, warnings } = surveyEntities(
    all,
    project,
    tileSize,
    layers.some(hasRoad),
  );
  const properties = propertiesFrom(level.fieldInstances, lostFields);
  for (const text of warnings) report.warnOfFile(text);

  const { art, losses } = findArt(level, project, tileSize);
  const offGrid = read.filter(
    (layer) => layer.__gridSize !== tileSize || layer.__pxTotalOffsetX % tileSize || layer.__pxTotalOffsetY % tileSize,
  );
  const namesOf = (some: typeof all): string[] => some.map(({ __identifier }) => __identifier);
  const leftOut = `Left out entities with no points: ${listing([...others])}.`;
  if (others.size > 0) report.warnOfFile(leftOut);
  report.warnOfNames('Left out fields that are not text, a number or a boolean', [...lostFields]);
  for (const [what, names] of Object.entries(losses)) report.warnOfNames(`${ART_LEAVES_OUT} ${what}`, names);
  report.warnOfNames(
    `Left out IntGrid layers past the first ${MOST_INT_GRIDS}`,
    namesOf(intGrids.slice(MOST_INT_GRIDS)),
  );
  report.warnOfNames(`Fitted to the map's grid of ${tileSize} pixels, by the middle of each cell`, namesOf(offGrid));

  const distinct = distinctNames();
  const shouldTrace = layers.some(hasRoad) && !paths.some(({ likely }) => likely);
  return {
    name: level.identifier,
    grid,
    units: 'fixed',
    paths: paths.map((path) => ({ ...path, name: distinct(path.name) })),
    links,
    markers: { found: markers, warningsWithout: [leftOut] },
    layers,
    tileNames: new Set(
      project.defs.layers.flatMap(({ intGridValues }) => intGridValues.flatMap(({ identifier }) => identifier || [])),
    ),
    ...(art && { art }),
    ...(shouldTrace && { trace: marksIn(all, tileSize) }),
    properties,
  };
}

function hasRoad({ tiles }: FoundLayer): boolean {
  return tiles.some(({ likelyRoad }) => likelyRoad);
}
