import type { Point } from '../../../level/geometry.ts';
import type { Properties } from '../../../level/schema.ts';
import type { ImagePart } from '../../art/stamp.ts';
import { fileStem, referredPath } from '../../import/fileNames.ts';
import type { SurveyOptions } from '../../import/survey.ts';
import { pathEnd, quote } from '../../message.ts';
import { Refusal, type Report } from '../../read/report.ts';
import type { TreeNode } from '../../read/tree.ts';
import { classOf, field, members, numberOf, readCompanion, textOf } from './document.ts';
import { propertiesOf } from './properties.ts';
import { TILE_BITS } from './tileData.ts';

export interface Tile {
  type: string;
  properties: Properties;
  picture: Required<ImagePart> | undefined;
  animated?: boolean;
}

interface Tileset {
  name: string;
  shift: Point;
  alignment: string;
  /** Whether its tiles are drawn at the size of a cell. */
  fitsGrid: boolean;
  hasTransparentColor: boolean;
  missing: boolean;
  /** The tiles that the file says anything of, by id. */
  described: ReadonlyMap<number, Tile>;
  tile: (id: number) => Tile;
}

export interface PlacedTileset extends Tileset {
  firstGid: number;
  /** The name of its own file, if it has one. */
  file: string;
}

type PlacedTile = Tile & { id: number; tileset: PlacedTileset };
export type TileLookup = (gid: number) => PlacedTile | undefined;

/** XML has an element with attributes, and JSON has fields beside the name. */
export function imageSourceOf(node: TreeNode | undefined): string {
  const element = field(node, 'image');
  const source = element?.kind === 'object' ? textOf(element, 'source') : textOf(node, 'image');
  return source.startsWith('data:') ? '' : source;
}

/** Before Tiled 1.2, JSON held the tiles in an object, by id. */
export function tileNodesOf(tileset: TreeNode | undefined): readonly TreeNode[] {
  return field(tileset, 'tiles')?.children ?? members(tileset, 'tile');
}

/** `from` is the companion that holds the node, unless the map itself does. */
export function imageOf(node: TreeNode | undefined, from?: string): { image: string; width: number; height: number } {
  const element = field(node, 'image');
  const isElement = element?.kind === 'object';
  const source = imageSourceOf(node);
  const side = (key: string): number => (isElement ? numberOf(element, key) : numberOf(node, `image${key}`));
  return { image: referredPath(source, from), width: side('width'), height: side('height') };
}

export function readTilesets(map: TreeNode, report: Report, { companions }: SurveyOptions): PlacedTileset[] {
  const external = new Map<string, Tileset>();

  function load(file: string, offset: number): Tileset {
    const result = readCompanion(companions, { kind: 'tileset', path: file }, (root) => {
      if (!field(root, 'tilewidth')) throw new Refusal('It is not a Tiled tileset');
      return readTileset(root, companions, file);
    });
    if ('content' in result) return result.content;
    report.warn(offset, () => `The tileset ${quote(pathEnd(file))} ${result.problem}, so its tiles have no pictures.`);
    return { ...readTileset(undefined), name: fileStem(file) };
  }

  return members(map, 'tileset')
    .map((node) => {
      const file = referredPath(textOf(node, 'source'));
      if (file && !external.has(file)) external.set(file, load(file, node.offset));
      return {
        ...(external.get(file) ?? readTileset(node, companions)),
        file,
        firstGid: numberOf(node, 'firstgid', 1),
      };
    })
    .toSorted((a, b) => a.firstGid - b.firstGid);
}

export function tileLookup(tilesets: PlacedTileset[]): TileLookup {
  const known = new Map<number, PlacedTile | undefined>();
  return (flagged) => {
    const gid = flagged & TILE_BITS;
    if (!known.has(gid)) {
      const tileset = tilesets.findLast(({ firstGid }) => firstGid <= gid);
      const id = gid - (tileset?.firstGid ?? 0);
      known.set(gid, tileset && { ...tileset.tile(id), id, tileset });
    }
    return known.get(gid);
  };
}

/** Old and hand-written tilesets leave their image's size to the image. */
function pngWidth(file: Uint8Array | undefined): number {
  if (!file || file.length < 24 || String.fromCharCode(...file.subarray(12, 16)) !== 'IHDR') return 0;
  return new DataView(file.buffer, file.byteOffset).getUint32(16);
}

function readTileset(node: TreeNode | undefined, companions?: SurveyOptions['companions'], file?: string): Tileset {
  const width = numberOf(node, 'tilewidth');
  const height = numberOf(node, 'tileheight');
  const margin = numberOf(node, 'margin');
  const spacing = numberOf(node, 'spacing');
  const sheet = imageOf(node, file);
  const sheetWidth = sheet.width || pngWidth(companions?.get(sheet.image));
  const columns = numberOf(node, 'columns') || Math.floor((sheetWidth - margin + spacing) / (width + spacing));

  function sheetPart(id: number): Tile['picture'] {
    if (!sheet.image || !(columns > 0 && width > 0 && height > 0)) return undefined;
    const x = margin + (id % columns) * (width + spacing);
    const y = margin + Math.floor(id / columns) * (height + spacing);
    return sheet.height > 0 && y >= sheet.height ? undefined : { image: sheet.image, x, y, width, height };
  }

  function ownPart(tile: TreeNode): Tile['picture'] {
    const own = imageOf(tile, file);
    if (!own.image) return undefined;
    return {
      image: own.image,
      x: numberOf(tile, 'x'),
      y: numberOf(tile, 'y'),
      width: numberOf(tile, 'width') || own.width || width,
      height: numberOf(tile, 'height') || own.height || height,
    };
  }

  const described = new Map<number, Tile>();
  for (const tile of tileNodesOf(node)) {
    const id = numberOf(tile, 'id', Number(tile.key));
    described.set(id, {
      type: classOf(tile),
      properties: propertiesOf(tile),
      picture: ownPart(tile) ?? sheetPart(id),
      animated: field(tile, 'animation') !== undefined,
    });
  }
  const shift = field(node, 'tileoffset');
  return {
    name: textOf(node, 'name') || 'Tile',
    shift: { x: numberOf(shift, 'x'), y: numberOf(shift, 'y') },
    alignment: textOf(node, 'objectalignment').replace('unspecified', ''),
    fitsGrid: textOf(node, 'tilerendersize') === 'grid',
    missing: node === undefined,
    hasTransparentColor: Boolean(field(node, 'transparentcolor') ?? field(field(node, 'image'), 'trans')),
    described,
    tile: (id) => described.get(id) ?? { type: '', properties: {}, picture: sheetPart(id) },
  };
}
