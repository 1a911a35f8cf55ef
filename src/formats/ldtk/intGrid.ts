import type { FoundLayer, FoundTile } from '../import/survey.ts';
import { formatCount, quote } from '../message.ts';
import { Refusal } from '../read/report.ts';
import type { Layer, LdtkProject } from './schema.ts';

const ROAD_NAME = /^(enemy)?(road|path|lane|track|route)s?(tile)?\d*$/i;

/** An IntGrid layer over the map's grid. Each cell takes the value under its middle. */
export function intGridLayer(
  layer: Layer,
  project: LdtkProject,
  { width, height, tileSize }: { width: number; height: number; tileSize: number },
): FoundLayer {
  const valueAt = valuesOf(layer);
  const under = (cell: number, offset: number): number =>
    Math.floor(((cell + 0.5) * tileSize - offset) / layer.__gridSize);
  const cells = new Uint32Array(width * height).map((_, i) => {
    const x = under(i % width, layer.__pxTotalOffsetX);
    const y = under(Math.floor(i / width), layer.__pxTotalOffsetY);
    return x >= 0 && y >= 0 && x < layer.__cWid && y < layer.__cHei ? valueAt(y * layer.__cWid + x) : 0;
  });

  const definitions = project.defs.layers.find(({ uid }) => uid === layer.layerDefUid)?.intGridValues ?? [];
  const definitionOf = new Map(definitions.map((definition, i) => [definition.value ?? i + 1, definition]));
  const used = [...new Set(cells)].filter((value) => value !== 0).toSorted((a, b) => a - b);
  const tiles = used.map((value): FoundTile => {
    const { identifier, color } = definitionOf.get(value) ?? {};
    const telling = identifier || (used.length === 1 ? layer.__identifier : '');
    return {
      value,
      name: identifier || `${layer.__identifier} ${value}`,
      ...(color && /^#[\da-f]{6}$/i.test(color) && { color }),
      likelyRoad: ROAD_NAME.test(telling.replaceAll('_', '')),
    };
  });
  return { name: layer.__identifier, cells, tiles };
}

function valuesOf({ __identifier, __cWid, __cHei, intGridCsv, intGrid }: Layer): (index: number) => number {
  if (!intGridCsv) {
    const sparse = new Map(intGrid?.map(({ coordId, v }) => [coordId, v + 1]));
    return (index) => sparse.get(index) ?? 0;
  }
  if (intGridCsv.length > 0 && intGridCsv.length !== __cWid * __cHei) {
    const found = formatCount(intGridCsv.length);
    throw new Refusal(`The layer ${quote(__identifier)} is ${__cWid} by ${__cHei} cells, but has ${found} values.`);
  }
  return (index) => intGridCsv[index] ?? 0;
}
