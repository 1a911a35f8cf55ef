import { LIMITS } from '../../../level/limits.ts';
import { fromBase64 } from '../../bytes.ts';
import { formatCount, quote } from '../../message.ts';
import { Refusal } from '../../read/report.ts';
import type { TreeNode } from '../../read/tree.ts';
import { field, members, numberOf, textOf, wholeNumberOf } from './document.ts';
import type { Layer } from './layers.ts';
import { inflateExactly, unzstdExactly } from './unpack.ts';

export const FLIP_X = 0x80000000;
export const FLIP_Y = 0x40000000;
export const FLIP_DIAGONAL = 0x20000000;
/** What is left of a global id without its four flags. */
export const TILE_BITS = 0x0fffffff;

/** A rectangle of global tile ids, flags included. A finite layer is one chunk. */
interface Chunk {
  x: number;
  y: number;
  width: number;
  gids: Uint32Array;
}

export interface TileLayer extends Layer {
  chunks: Chunk[];
}

const UNPACKERS = new Map<string, (packed: Uint8Array, size: number) => Uint8Array>([
  ['', (bytes) => bytes],
  ['zlib', inflateExactly],
  ['gzip', inflateExactly],
  ['zstd', unzstdExactly],
]);

export function checkUnpackedSize(cells: number, offset: number): void {
  if (cells * 4 <= LIMITS.fileBytes) return;
  throw new Refusal(`Unpacked, the tile layers are past the limit of ${LIMITS.fileBytes / 1024 / 1024} MB.`, offset);
}

export function readTileLayers(layers: Layer[], mapSize: { width: number; height: number }): TileLayer[] {
  let cellsSoFar = 0;
  return layers.map((layer) => {
    const { node } = layer;
    const data = field(node, 'data');
    // XML describes the data on its own element, and JSON on the layer.
    const holder = data?.kind === 'object' ? data : node;
    const chunkNodes = members(holder, 'chunk');

    const readChunk = (box: TreeNode, content: TreeNode | undefined): Chunk[] => {
      if (!content || isBlank(content)) return [];
      const width = wholeNumberOf(box, 'width', 0, mapSize.width);
      const count = width * wholeNumberOf(box, 'height', 0, mapSize.height);
      checkUnpackedSize((cellsSoFar += count), box.offset);
      const gids = readGids(content, holder, count, `The tiles of layer ${quote(layer.name)}`);
      return [{ x: wholeNumberOf(box, 'x', -Infinity, 0), y: wholeNumberOf(box, 'y', -Infinity, 0), width, gids }];
    };

    if (chunkNodes.length === 0) return { ...layer, chunks: readChunk(node, data) };
    return { ...layer, chunks: chunkNodes.flatMap((chunk) => readChunk(chunk, field(chunk, 'data') ?? chunk)) };
  });
}

export function forEachTile({ chunks }: TileLayer, visit: (x: number, y: number, gid: number) => void): void {
  for (const { x, y, width, gids } of chunks) {
    gids.forEach((gid, i) => {
      if (gid & TILE_BITS) visit(x + (i % width), y + Math.floor(i / width), gid);
    });
  }
}

function isBlank(content: TreeNode): boolean {
  return content.kind !== 'list' && String(content.value ?? '').trim() === '' && !field(content, 'tile');
}

function readGids(content: TreeNode, holder: TreeNode, count: number, subject: string): Uint32Array {
  const refusal = (fault: string): Refusal => new Refusal(`${subject} ${fault}.`, content.offset);
  const encoding = textOf(holder, 'encoding');
  if (!['', 'csv', 'base64'].includes(encoding)) throw refusal(`have the unknown encoding ${quote(encoding)}`);

  if (encoding === 'base64' && content.kind !== 'list') {
    const compression = textOf(holder, 'compression');
    const unpack = UNPACKERS.get(compression);
    if (!unpack) throw refusal(`have the unknown compression ${quote(compression)}`);
    const gids = unpackGids(String(content.value), count, unpack);
    if (gids) return gids;
    throw refusal(`are damaged: their ${compression || 'base64'} data does not give ${formatCount(count)} cells`);
  }

  const gids = new Uint32Array(count);
  let found = 0;
  for (const written of listedGids(content)) {
    const gid = Number(written);
    // Some tools write a flipped tile as a signed number.
    if (gid !== gid >>> 0 && gid !== (gid | 0)) throw refusal(`hold ${quote(written)}, which is not a tile number`);
    gids[found++] = gid;
  }
  if (found !== count) throw refusal(`fill ${formatCount(found)} cells, but its size is ${formatCount(count)}`);
  return gids;
}

function* listedGids(content: TreeNode): Iterable<string> {
  if (content.kind === 'list') for (const { value } of content.children) yield String(value);
  for (const tile of members(content, 'tile')) yield String(numberOf(tile, 'gid'));
  for (const [written] of String(content.value ?? '').matchAll(/[^\s,]+/g)) yield written;
}

function unpackGids(base64: string, count: number, unpack: typeof inflateExactly): Uint32Array | undefined {
  try {
    const bytes = unpack(fromBase64(base64), count * 4);
    if (bytes.length !== count * 4) return undefined;
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    return new Uint32Array(count).map((_, i) => view.getUint32(i * 4, true));
  } catch {
    return undefined;
  }
}
