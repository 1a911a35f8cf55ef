import type { Written } from '../../format.ts';
import { xmlWriter } from '../../xml/writer.ts';
import { tilesetHeader, type TiledMap, type TiledObject, type TiledProperty } from './map.ts';
import { LARGEST_SWATCH, swatchPng } from './swatch.ts';

export function writeTmx(map: TiledMap): Written {
  const { element, finish } = xmlWriter(' ');

  function properties(list: TiledProperty[]): string[] {
    const members = list.flatMap((property) => element('property', property));
    return list.length > 0 ? element('properties', {}, members) : [];
  }

  function object({ shape, hidden, corners, properties: own, ...attributes }: TiledObject): string[] {
    const outline = shape === 'point' ? {} : { points: corners.map(({ x, y }) => `${x},${y}`).join(' ') };
    return element('object', { ...attributes, ...(hidden && { visible: 0 }) }, [
      ...properties(own),
      ...(shape === 'rectangle' ? [] : element(shape, outline)),
    ]);
  }

  function tileLayer(): string[] {
    const { width, height, tilewidth } = map.header;
    const side = Math.min(tilewidth, LARGEST_SWATCH);
    const tiles = map.tiles.flatMap(({ id, type, color, properties: own }) => {
      const data = element('data', { encoding: 'base64' }, [swatchPng(color, side)], true);
      const image = element('image', { format: 'png', width: side, height: side }, data);
      return element('tile', { id, type }, [...properties(own), ...image]);
    });
    const tileset = tilesetHeader(map.tiles, side);
    // Rows start at the margin, as Tiled writes them.
    const data = element('data', { encoding: 'csv' }, [`\n${map.rows.join(',\n')}\n`], true);
    return [...element('tileset', tileset, tiles), ...element('layer', { id: 1, name: 'Tiles', width, height }, data)];
  }

  const lines = element('map', { ...map.header, infinite: 0 }, [
    ...properties(map.properties),
    ...(map.rows.length > 0 ? tileLayer() : []),
    ...map.objectLayers.flatMap(({ objects, ...layer }) => element('objectgroup', layer, objects.flatMap(object))),
  ]);
  return finish(lines);
}
