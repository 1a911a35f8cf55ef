import type { Written } from '../../format.ts';
import { escapeInvisible } from '../../json/write.ts';
import { warning } from '../../message.ts';
import { tilesetHeader, type TiledMap, type TiledObject } from './map.ts';

const PLAIN_LAYER = { x: 0, y: 0, opacity: 1, visible: true };
const NO_PICTURES =
  "Tiled's JSON cannot embed images, so the tiles have no pictures and their layer is hidden. Export TMX to see them in Tiled.";

export function writeTmj({ header, properties, tiles, rows, objectLayers }: TiledMap): Written {
  const { width, height, tilewidth } = header;
  const hasTiles = rows.length > 0;
  // Shown, tiles with no picture would cover the map in red crosses.
  const tileLayer = {
    id: 1,
    name: 'Tiles',
    type: 'tilelayer',
    ...PLAIN_LAYER,
    visible: false,
    width,
    height,
    data: [],
  };
  const tileset = {
    ...tilesetHeader(tiles, tilewidth),
    margin: 0,
    spacing: 0,
    // Phaser throws on a tile that has no size.
    tiles: tiles.map(({ id, type, properties: own }) => ({
      id,
      type,
      imagewidth: tilewidth,
      imageheight: tilewidth,
      properties: own,
    })),
  };
  const layers = objectLayers.map(({ objects, ...layer }) => ({
    ...layer,
    type: 'objectgroup',
    ...PLAIN_LAYER,
    draworder: 'topdown',
    objects: objects.map(toJsonObject),
  }));
  const map = {
    type: 'map',
    ...header,
    infinite: false,
    properties,
    tilesets: hasTiles ? [tileset] : [],
    layers: hasTiles ? [tileLayer, ...layers] : layers,
  };
  // A row of tiles a line, and a point a line. No text can match, since its quotes are escaped.
  const text = JSON.stringify(map, undefined, 2)
    .replace('"data": []', () => `"data": [\n        ${rows.join(',\n        ')}\n      ]`)
    .replace(/\{\n +("x": \S+)\n +("y": \S+)\n +\}/g, '{ $1 $2 }');
  return { text: `${escapeInvisible(text)}\n`, messages: hasTiles ? [warning(NO_PICTURES)] : [] };
}

function toJsonObject({ shape, hidden, corners, properties, width = 0, height = 0, ...fields }: TiledObject): object {
  return {
    ...fields,
    width,
    height,
    rotation: 0,
    visible: !hidden,
    ...(properties.length > 0 ? { properties } : {}),
    ...(shape !== 'rectangle' && { [shape]: shape === 'point' ? true : corners }),
  };
}
