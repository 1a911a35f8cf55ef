import { companionName } from '../import/fileNames.ts';
import type { Stamp, Survey, SurveyOptions } from '../import/survey.ts';
import type { Layer, LdtkLevel, Project } from './schema.ts';

const [FLIP_X, FLIP_Y] = [1, 2];

const tilesOf = ({ gridTiles, autoLayerTiles }: Layer): Layer['gridTiles'] => autoLayerTiles.concat(gridTiles);

/** A level's background image and tiles. `lost` names what has no image file, or no place that the level states. */
export function findArt(
  level: LdtkLevel,
  project: Project,
  tileSize: number,
  companions: SurveyOptions['companions'],
): { art: Survey['art']; lost: string[] } {
  const { bgRelPath, __bgPos } = level;
  // LDtk lists its layers from the top down.
  const painted = (level.layerInstances ?? []).filter((layer) => layer.visible && tilesOf(layer).length > 0);
  const layers = painted.filter((layer) => layer.__tilesetRelPath).toReversed();
  const imageOf = (layer: Layer): string => companionName(companions, layer.__tilesetRelPath!);
  const lost = painted.filter((layer) => !layer.__tilesetRelPath).map(({ __identifier }) => __identifier);

  const backdrop: Stamp[] = [];
  if (bgRelPath && __bgPos) {
    const { cropRect, scale, topLeftPx } = __bgPos;
    const [x, y, width, height] = cropRect;
    backdrop.push({
      part: { image: companionName(companions, bgRelPath), x, y, width, height },
      left: topLeftPx[0] / tileSize,
      top: topLeftPx[1] / tileSize,
      width: (width * scale[0]) / tileSize,
      height: (height * scale[1]) / tileSize,
      opacity: 1,
    });
  } else if (bgRelPath) lost.push(bgRelPath);

  function* stamps(): Iterable<Stamp> {
    yield* backdrop;
    for (const layer of layers) {
      const image = imageOf(layer);
      const side =
        project.defs.tilesets.find(({ uid }) => uid === layer.__tilesetDefUid)?.tileGridSize ?? layer.__gridSize;
      for (const { px, src, f, a } of tilesOf(layer)) {
        yield {
          part: { image, x: src[0], y: src[1], width: side, height: side },
          left: (px[0] + layer.__pxTotalOffsetX) / tileSize,
          top: (px[1] + layer.__pxTotalOffsetY) / tileSize,
          width: side / tileSize,
          height: side / tileSize,
          flipX: (f & FLIP_X) !== 0,
          flipY: (f & FLIP_Y) !== 0,
          opacity: layer.__opacity * a,
        };
      }
    }
  }
  const images = [...new Set([...backdrop.map(({ part }) => part.image), ...layers.map(imageOf)])];
  return { art: images.length > 0 ? { images, color: level.__bgColor, stamps } : undefined, lost };
}
