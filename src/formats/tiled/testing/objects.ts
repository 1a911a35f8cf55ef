import { importLevel } from '../../import/importLevel.ts';
import { tmxMap } from './maps.ts';

/** A reference to the object of that id, or a list of such. */
export const ref = (id: number) => ({ type: 'object', value: id });
export const refs = (...ids: number[]) => ({ type: 'list', value: ids.map(ref) });

type Value = string | number | boolean | { type: string; value: unknown };

/** In cells. Its id counts from 1 over the whole map. It is a point, unless it has a `line`, `ring` or `size`. */
export interface Drawn {
  at: [number, number];
  name?: string;
  type?: string;
  line?: boolean;
  ring?: boolean;
  size?: number;
  has?: Record<string, Value>;
}

export interface DrawnLayer {
  name: string;
  class?: string;
  has?: Record<string, Value>;
  objects?: Drawn[];
  layers?: DrawnLayer[];
}

const TYPES = { string: 'string', number: 'int', boolean: 'bool' };
const CORNERS = [
  { x: 0, y: 0 },
  { x: 10, y: 0 },
  { x: 10, y: 10 },
];

function typed(has: Record<string, Value> = {}) {
  return Object.entries(has).map(([name, value]) =>
    typeof value === 'object' ? { name, ...value } : { name, type: TYPES[typeof value], value },
  );
}

function jsonLayers(layers: DrawnLayer[], counter = { id: 0 }) {
  return layers.map(({ has, objects = [], layers: inner, ...layer }) => ({
    ...layer,
    properties: typed(has),
    type: inner ? 'group' : 'objectgroup',
    ...(inner && { layers: jsonLayers(inner, counter) }),
    objects: objects.map(({ at: [x, y], has: own, line, ring, size = 0, name = '', type = '' }) => ({
      id: ++counter.id,
      name,
      type,
      x: x * 10 + 5 - size / 2,
      y: y * 10 + 5 - size / 2,
      width: size,
      height: size,
      properties: typed(own),
      ...(line ? { polyline: CORNERS } : ring ? { polygon: CORNERS } : !size && { point: true }),
    })),
  }));
}

function element(tag: string, attributes: object, content = ''): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${tag}${written.join('')}>${content}</${tag}>`;
}

function xmlProperties(properties): string {
  const member = (tag: string, { value, ...rest }) =>
    Array.isArray(value)
      ? element(tag, rest, value.map((item) => member('item', item)).join(''))
      : element(tag, { ...rest, value });
  return element('properties', {}, properties.map((each) => member('property', each)).join(''));
}

function xmlObject({ properties, polyline, polygon, point, ...rest }): string {
  const line = (polyline ?? polygon) && element(polyline ? 'polyline' : 'polygon', { points: '0,0 10,0 10,10' });
  return element('object', rest, xmlProperties(properties) + (line ?? (point ? '<point/>' : '')));
}

function xmlLayer({ type, properties, objects, layers = [], ...rest }): string {
  return element(type, rest, [xmlProperties(properties), ...objects.map(xmlObject), ...layers.map(xmlLayer)].join(''));
}

export const SYNTAXES = {
  tmx: (layers: DrawnLayer[]) => tmxMap(jsonLayers(layers).map(xmlLayer).join(''), 12, 12),
  tmj: (layers: DrawnLayer[]) =>
    JSON.stringify({
      orientation: 'orthogonal',
      width: 12,
      height: 12,
      tilewidth: 10,
      tileheight: 10,
      layers: jsonLayers(layers),
    }),
};

/** Each path as its places, with `>` before the place that a link leads to. */
export function imported(text: string, options = {}) {
  const { level, messages } = importLevel(text, options);
  const waypoints = level?.paths.flatMap((path) => path.waypoints) ?? [];
  const places = new Map(waypoints.map(({ id, x, y }) => [id, `${x},${y}`]));
  const paths = level?.paths.map((path) =>
    path.waypoints
      .map(({ id, links }) => [id, ...links.map(({ to }) => to)].map((each) => places.get(each)).join('>'))
      .join(' '),
  );
  return { level: level!, paths, said: messages.map((message) => message.text).join('\n') };
}
