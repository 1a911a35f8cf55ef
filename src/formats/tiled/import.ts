import { fileStem } from '../import/fileNames.ts';
import { ifAny, type Importer, type ObjectIds, type Surveyed, type SurveyOptions } from '../import/survey.ts';
import { quote } from '../message.ts';
import { NOTE } from '../notes.ts';
import { Refusal, WHOLE_FILE, type Report } from '../read/report.ts';
import type { TreeNode } from '../read/tree.ts';
import { findArt } from './read/art.ts';
import { field, flagOf, parseDocument, textOf, wholeNumberOf } from './read/document.ts';
import { flattenLayers, type Layer } from './read/layers.ts';
import { notAMap } from './read/notAMap.ts';
import { notedTileTypes } from './read/noted.ts';
import { readObjects, type MapObject } from './read/objects.ts';
import { findPaths } from './read/paths.ts';
import { hasProperties, propertiesOf } from './read/properties.ts';
import { checkGridSize, frameAround, readProjection, type Space } from './read/space.ts';
import { readTileLayers, type TileLayer } from './read/tileData.ts';
import { findLayers, reportTileLosses } from './read/tileLayers.ts';
import { readTilesets, tileLookup } from './read/tilesets.ts';

export const tiledImporter: Importer = { id: 'tiled', label: 'Tiled map', recognises, survey };

/** Tiled's other files count, so that they are told what they are. */
function recognises(text: string): boolean {
  if (notAMap(text)) return true;
  if (/^\s*</.test(text)) {
    const markup = text.slice(0, 20_000).replace(/<!--.*?(-->|$)/gs, '');
    const root = /<[^?!][^>]*/.exec(markup)?.[0] ?? '';
    return /^<(map|tileset)\s/.test(root) && /\s(tilewidth|tiledversion)\s*=/.test(root);
  }
  const has = (key: string): boolean => text.includes(`"${key}"`);
  if (!/^\s*(\{|\/[/*])/.test(text) || /"format"\s*:\s*"marchline"/.test(text)) return false;
  // Tiled sorts its keys, so a file that was cut short has only the first few.
  if (has('compressionlevel') && has('infinite')) return true;
  return has('tilewidth') && (has('tiledversion') || (has('layers') && (has('orientation') || has('tilesets'))));
}

function survey(text: string, report: Report, options: SurveyOptions): Surveyed {
  const refusal = notAMap(text);
  if (refusal) throw new Refusal(refusal, WHOLE_FILE);
  const map = parseDocument(text, report);
  if (map.key !== 'map' && field(map, 'layers')?.kind !== 'list') {
    const isTileset = map.key === 'tileset' || textOf(map, 'type') === 'tileset';
    const text = isTileset
      ? 'This is a Tiled tileset, not a map. Open it together with the map that uses it.'
      : 'This Tiled map has no list of "layers".';
    throw new Refusal(text, map.offset);
  }
  const layers = flattenLayers(map);
  const { space, tileLayers } = readPlane(map, layers, report);
  const tilesets = readTilesets(map, report, options);
  const tileAt = tileLookup(tilesets);
  const objectLayers = layers.filter(({ kind }) => kind === 'objectgroup');
  const { objects, missingTemplates } = readObjects(objectLayers, { ...options, space, tilesets, tileAt, report });
  const foundLayers = findLayers(tileLayers, space, tileAt, report);
  const withTiles = new Map(tileLayers.map((layer) => [layer.node, layer]));
  const drawn = layers.map((layer) => withTiles.get(layer.node) ?? layer);
  const renderOrder = textOf(map, 'renderorder');
  const art = space.isometric ? undefined : findArt({ layers: drawn, objects, space, renderOrder, tileAt }, report);
  const { [NOTE.name]: name, ...properties } = propertiesOf(map);
  reportLayerLosses(layers, report);
  reportTileLosses(foundLayers, tileAt, report);

  return {
    name: String(name ?? (fileStem(options.fileName) || 'Tiled map')),
    grid: { width: space.width, height: space.height, tileSize: space.isometric ? space.tileHeight : space.tileWidth },
    units: 'fixed',
    ...findPaths(objects, report),
    objectIds: objectIdsOf(map, objects),
    layers: foundLayers,
    tileTypes: notedTileTypes(tilesets),
    tileNames: new Set(
      tilesets.flatMap(({ name, described }) => [name, ...[...described.values()].flatMap(({ type }) => type || [])]),
    ),
    missingFiles: [...tilesets.filter(({ missing }) => missing).map(({ file }) => file), ...missingTemplates],
    ...(art ? { art } : {}),
    ...ifAny(properties),
  };
}

function objectIdsOf(map: TreeNode, objects: MapObject[]): ObjectIds | undefined {
  const used = new Set(objects.map(({ id }) => Number(id)));
  if (used.size < objects.length || ![...used].every((id) => Number.isSafeInteger(id) && id > 0)) return undefined;
  const least = [...used].reduce((most, id) => Math.max(most, id + 1), 1);
  return { used, next: Math.max(least, Number(textOf(map, 'nextobjectid')) || 0) };
}

function readPlane(map: TreeNode, layers: Layer[], report: Report): { space: Space; tileLayers: TileLayer[] } {
  const projection = readProjection(map, report);
  const infinite = flagOf(map, 'infinite', false);
  const side = (key: string): number => (infinite ? wholeNumberOf(map, key, 0, 0) : wholeNumberOf(map, key, 1));
  const stated = { left: 0, top: 0, width: side('width'), height: side('height') };
  if (!infinite) checkGridSize(stated, map.offset);
  const tileLayers = readTileLayers(
    layers.filter(({ kind }) => kind === 'tilelayer'),
    stated,
  );
  const frame = infinite ? frameAround(tileLayers, projection, stated) : stated;
  checkGridSize(frame, map.offset);
  if (frame.left !== 0 || frame.top !== 0) {
    report.warn(
      map.offset,
      () => `Cell (${frame.left}, ${frame.top}) of this infinite map becomes (0, 0). Paths move with the tiles.`,
    );
  }
  return { space: { ...projection, ...frame }, tileLayers };
}

function reportLayerLosses(layers: Layer[], report: Report): void {
  for (const { kind, name, node } of layers) {
    if (kind === 'objectgroup') continue;
    if (!['tilelayer', 'imagelayer', 'group'].includes(kind)) {
      report.warn(node.offset, () => `Layer ${quote(name)} is of the unknown type ${quote(kind)} and is left out.`);
    } else if (hasProperties(node)) {
      report.warn(node.offset, () => `The custom properties of layer ${quote(name)} are left out.`);
    }
  }
}
