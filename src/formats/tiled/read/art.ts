import { counted } from '../../../level/wording.ts';
import { ART_LEAVES_OUT, type Stamp } from '../../art/stamp.ts';
import type { Survey } from '../../import/survey.ts';
import { quote } from '../../message.ts';
import type { Report } from '../../read/report.ts';
import { COLOR_PROPERTY } from '../conventions.ts';
import { field, flagOf, numberOf, textOf } from './document.ts';
import { addUnder, groupsByKey } from '../../collections.ts';
import type { Layer } from './layers.ts';
import type { MapObject } from './objects.ts';
import type { Space } from './space.ts';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, forEachTile, TILE_BITS, type TileLayer } from './tileData.ts';
import { imageOf, type TileLookup } from './tilesets.ts';

interface Scene {
  layers: (Layer | TileLayer)[];
  objects: MapObject[];
  space: Space;
  renderOrder: string;
  tileAt: TileLookup;
}

/** The art of an orthogonal map. */
export function findArt(scene: Scene, report: Report): Survey['art'] {
  const images = new Set<string>();
  const layersLosing = new Map<string, Layer[]>();
  const spritesOn = groupsByKey(
    scene.objects.filter(({ shape, visible }) => shape === 'tile' && visible),
    ({ layer }) => layer,
  );

  const painters = scene.layers
    .filter(({ visible, opacity }) => visible && opacity > 0)
    .map((layer): (() => Iterable<Stamp>) => {
      const losses = new Set<string>();
      const useTile = (gid: number): void => {
        const tile = scene.tileAt(gid);
        if (tile?.picture) images.add(tile.picture.image);
        else if (!tile?.tileset.missing && !tile?.properties[COLOR_PROPERTY])
          losses.add('tiles with no known place in an image file');
        if (tile?.animated) losses.add('the animation of tiles');
        if (tile?.tileset.hasTransparentColor) losses.add('the transparent colour of a tileset');
      };
      const sprites = spritesOn.get(layer) ?? [];
      for (const { sprite } of sprites) {
        if (sprite.rotation % 90 === 0) useTile(sprite.gid);
        else losses.add('tile objects turned by other than a right angle');
      }
      if ('chunks' in layer) forEachTile(layer, (_x, _y, gid) => useTile(gid));
      const backdrop = layer.kind === 'imagelayer' ? imageStamps(layer, scene, losses) : [];
      for (const { part } of backdrop) images.add(part.image);
      if (layer.tinted && layer.kind !== 'group') losses.add('a tint');
      if (numberOf(layer.node, 'parallaxx', 1) !== 1 || numberOf(layer.node, 'parallaxy', 1) !== 1)
        losses.add('parallax');
      for (const loss of losses) addUnder(layersLosing, loss, layer);
      return () =>
        'chunks' in layer ? tileStamps(layer, scene) : [...backdrop, ...spriteStamps(layer, sprites, scene)];
    });

  const hidden = scene.layers.filter(({ kind, visible }) => kind === 'imagelayer' && !visible);
  if (hidden.length > 0) layersLosing.set('a hidden image', hidden);
  for (const [loss, [first, ...others]] of layersLosing) {
    const more = others.length > 0 ? ` and ${counted(others.length, 'other')}` : '';
    report.warn(first!.node.offset, () => `${ART_LEAVES_OUT} ${loss}, on layer ${quote(first!.name)}${more}.`);
  }
  if (images.size === 0) return undefined;
  return {
    images: [...images],
    *stamps() {
      for (const paint of painters) yield* paint();
    },
  };
}

function flipsOf(gid: number): { flipDiagonal: boolean; flipX: boolean; flipY: boolean } {
  return { flipDiagonal: (gid & FLIP_DIAGONAL) !== 0, flipX: (gid & FLIP_X) !== 0, flipY: (gid & FLIP_Y) !== 0 };
}

function* tileStamps(layer: TileLayer, { space, renderOrder, tileAt }: Scene): Iterable<Stamp> {
  const placed: [x: number, y: number, gid: number][] = [];
  forEachTile(layer, (x, y, gid) => placed.push([x, y, gid]));
  // Tall tiles overlap, so they are drawn row by row across all chunks.
  const across = renderOrder.startsWith('left') ? -1 : 1;
  const down = renderOrder.endsWith('up') ? -1 : 1;
  placed.sort((a, b) => (a[1] - b[1]) * down || (a[0] - b[0]) * across);

  for (const [x, y, gid] of placed) {
    const tile = tileAt(gid & TILE_BITS);
    if (!tile?.picture) continue;
    const { picture, tileset } = tile;
    const flips = flipsOf(gid);
    const [wide, high] = flips.flipDiagonal ? [picture.height, picture.width] : [picture.width, picture.height];
    const width = tileset.fitsGrid ? 1 : wide / space.tileWidth;
    const height = tileset.fitsGrid ? 1 : high / space.tileHeight;
    // A tile stands on the bottom-left corner of its cell.
    const left = x - space.left + (layer.shift.x + tileset.shift.x) / space.tileWidth;
    const top = y - space.top + 1 - height + (layer.shift.y + tileset.shift.y) / space.tileHeight;
    yield { part: picture, left, top, width, height, ...flips, opacity: layer.opacity };
  }
}

function spriteStamps(layer: Layer, sprites: MapObject[], { space, tileAt }: Scene): Stamp[] {
  const stamps = sprites.flatMap(({ sprite, points: [centre] }) => {
    const tile = tileAt(sprite.gid);
    if (!tile?.picture || !centre || sprite.rotation % 90 !== 0) return [];
    let flips = flipsOf(sprite.gid);
    let [wide, high] = [sprite.width, sprite.height];
    for (let turns = (sprite.rotation / 90) & 3; turns > 0; turns--) {
      flips = { flipDiagonal: !flips.flipDiagonal, flipX: !flips.flipY, flipY: flips.flipX };
      [wide, high] = [high, wide];
    }
    const width = wide / space.tileWidth;
    const height = high / space.tileHeight;
    const left = centre.x + 0.5 - width / 2 + tile.tileset.shift.x / space.tileWidth;
    const top = centre.y + 0.5 - height / 2 + tile.tileset.shift.y / space.tileHeight;
    return [{ part: tile.picture, left, top, width, height, ...flips, opacity: layer.opacity }];
  });
  if (textOf(layer.node, 'draworder') === 'index') return stamps;
  return stamps.toSorted((a, b) => a.top + a.height - (b.top + b.height));
}

function imageStamps({ node, shift, opacity }: Layer, { space }: Scene, losses: Set<string>): Stamp[] {
  const { image, width, height } = imageOf(node);
  if (field(field(node, 'image'), 'data')) losses.add('an embedded image');
  if (!image) return [];
  if (flagOf(node, 'repeatx', false) || flagOf(node, 'repeaty', false)) losses.add('the repeats of an image');
  const left = (shift.x + numberOf(node, 'x')) / space.tileWidth - space.left;
  const top = (shift.y + numberOf(node, 'y')) / space.tileHeight - space.top;
  const size = width > 0 && height > 0 ? { width: width / space.tileWidth, height: height / space.tileHeight } : {};
  return [{ part: { image, x: 0, y: 0 }, left, top, ...size, opacity }];
}
