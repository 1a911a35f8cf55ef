import type { Stamp } from '../art/stamp.ts';
import { referredPath } from '../import/fileNames.ts';
import type { Survey } from '../import/survey.ts';
import type { Layer, LdtkLevel, LdtkProject } from './schema.ts';

const [FLIP_X, FLIP_Y] = [1, 2];
/** Of a background that repeats. */
const MOST_COPIES = 65_536;

const tilesOf = ({ gridTiles, autoLayerTiles }: Layer): Layer['gridTiles'] => autoLayerTiles.concat(gridTiles);

/** A level's background image and tiles. `losses` has, for each thing that is not drawn, the names of what has it. */
export function findArt(
  level: LdtkLevel,
  { defs }: LdtkProject,
  tileSize: number,
): { art: Survey['art']; losses: Record<string, string[]> } {
  const painted = (level.layerInstances ?? []).filter((layer) => tilesOf(layer).length > 0);
  // LDtk lists its layers from the top down.
  const layers = painted.filter((layer) => layer.visible && layer.__tilesetRelPath).toReversed();
  const imageOf = (layer: Layer): string => referredPath(layer.__tilesetRelPath!);
  const definitions = new Map(defs.layers.map((definition) => [definition.uid, definition]));
  const definitionOf = (layer: Layer): Partial<(typeof defs.layers)[number]> =>
    definitions.get(layer.layerDefUid ?? NaN) ?? {};
  const tileSides = new Map(defs.tilesets.map(({ uid, tileGridSize }) => [uid, tileGridSize]));
  const backdrop = backdropOf(level, tileSize);

  function* stamps(): Iterable<Stamp> {
    yield* backdrop;
    for (const layer of layers) {
      const image = imageOf(layer);
      const side = tileSides.get(layer.__tilesetDefUid ?? NaN) ?? layer.__gridSize;
      const { tilePivotX = 0, tilePivotY = 0 } = definitionOf(layer);
      // A tile of another size than its cell hangs from the layer's pivot, which a flip mirrors.
      const inset = (pivot: number, isFlipped: boolean): number =>
        (isFlipped ? 1 - pivot : pivot) * (layer.__gridSize - side);
      for (const { px, src, f, a } of tilesOf(layer)) {
        const [flipX, flipY] = [(f & FLIP_X) !== 0, (f & FLIP_Y) !== 0];
        yield {
          part: { image, x: src[0], y: src[1], width: side, height: side },
          left: (px[0] + inset(tilePivotX, flipX) + layer.__pxTotalOffsetX) / tileSize,
          top: (px[1] + inset(tilePivotY, flipY) + layer.__pxTotalOffsetY) / tileSize,
          width: side / tileSize,
          height: side / tileSize,
          flipX,
          flipY,
          opacity: layer.__opacity * a,
        };
      }
    }
  }
  const images = [...new Set([...backdrop.map(({ part }) => part.image), ...layers.map(imageOf)])];
  const named = (some: Layer[]): string[] => some.map(({ __identifier }) => __identifier);
  const losses = {
    'hidden layers': named(painted.filter(({ visible }) => !visible)),
    'tiles with no image file': named(painted.filter((layer) => layer.visible && !layer.__tilesetRelPath)),
    parallax: named(
      layers.filter((layer) => definitionOf(layer).parallaxFactorX || definitionOf(layer).parallaxFactorY),
    ),
    'a background that cannot be placed': level.bgRelPath && backdrop.length === 0 ? [level.bgRelPath] : [],
  };
  return { art: images.length > 0 ? { images, color: level.__bgColor, stamps } : undefined, losses };
}

function backdropOf(level: LdtkLevel, tileSize: number): Stamp[] {
  const { bgRelPath, __bgPos, bgPos, bgPivotX, bgPivotY, pxWid, pxHei } = level;
  if (!bgRelPath || !__bgPos) return [];
  const { cropRect, scale, topLeftPx } = __bgPos;
  const [x, y, width, height] = cropRect;
  const repeats = bgPos === 'Repeat';
  if (repeats && (pxWid / width + 1) * (pxHei / height + 1) > MOST_COPIES) return [];
  const copies = (whole: number, side: number, pivot: number): number[] => {
    const aligned = pivot * (whole - side);
    const first = aligned - Math.ceil(aligned / side) * side;
    return Array.from({ length: Math.ceil((whole - first) / side) }, (_, i) => first + i * side);
  };
  const lefts = repeats ? copies(pxWid, width, bgPivotX) : [topLeftPx[0]];
  const tops = repeats ? copies(pxHei, height, bgPivotY) : [topLeftPx[1]];
  const part = { image: referredPath(bgRelPath), x, y, width, height };
  const size = { width: (width * scale[0]) / tileSize, height: (height * scale[1]) / tileSize };
  return tops.flatMap((top) =>
    lefts.map((left) => ({ part, left: left / tileSize, top: top / tileSize, ...size, opacity: 1 })),
  );
}
