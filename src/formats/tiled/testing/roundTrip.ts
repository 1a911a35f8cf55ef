import fc from 'fast-check';
import { DEFAULT_TILE_COLOR, pathColor } from '../../../level/looks.ts';
import { levelSchema, type Level } from '../../../level/schema.ts';
import { rowSymbols } from '../../../level/tiles.ts';
import { isReserved } from '../../notes.ts';
import { versionOf } from '../../write/outline.ts';
import { fromTiledColor, toTiledColor } from '../conventions.ts';

const rarely = <T>(value: fc.Arbitrary<T>) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 5 }, { arbitrary: value, weight: 1 });
const some = <T>(...values: T[]) => rarely(fc.constantFrom(...values));

/** Small levels in which places, names and symbols often coincide, and most fields are at their defaults. */
export function arbitraryMapLevel(text: fc.Arbitrary<string>): fc.Arbitrary<Level> {
  const name = fc.oneof(fc.constantFrom('', 'Road', ' Road ', 'water', 'path1'), text);
  const color = some('#123', '#5D9552', '#11223344', 'red');
  const key = fc.oneof(fc.constantFrom('color', 'speed', 'marchline:id', 'marchline:name'), text.filter(Boolean));
  const value = fc.oneof(text, fc.constantFrom<unknown>(3, 0.25, true, '#ff0000', 'red'));
  const properties = rarely(fc.array(fc.tuple(key, value), { minLength: 1, maxLength: 2 }).map(Object.fromEntries));
  const place = fc.constantFrom(0, 1, 2.5, -0.125);
  const waypoint = fc.record({
    x: place,
    y: place,
    weight: some(3),
    split: some('random'),
    wait: some(2),
    speedFactor: some(0.5),
    teleport: some(true),
    in: some({ x: 0, y: 0 }, { x: -1, y: 0.25 }),
    out: some({ x: 0.1, y: 3 }),
    properties,
    links: fc.oneof(fc.constant([]), fc.array(fc.record({ to: fc.nat(7), weight: some(0) }), { maxLength: 2 })),
  });
  const flag = some(true);
  const path = fc.record({
    id: text,
    name,
    color,
    smooth: flag,
    cornerRadius: some(0.75),
    hidden: flag,
    locked: flag,
    properties,
    waypoints: fc.array(waypoint, { maxLength: 4 }),
  });
  const symbol = fc.constantFrom('.', '#', 'a', '🏰', '"');
  const tiles = fc.record({
    types: fc.array(fc.record({ symbol, name, color, walkable: fc.boolean(), buildable: fc.boolean() }), {
      maxLength: 4,
    }),
    rows: fc.array(fc.string({ unit: fc.oneof(symbol, fc.constant(' ')), maxLength: 4 }), { maxLength: 3 }),
  });
  const side = fc.constantFrom(0, 0, 1, 2.5);
  const kind = fc.oneof(fc.constantFrom('', 'slot', 'tower', 'path', 'waypoint', 'spawn'), text);
  const marker = fc.record({ kind, name, x: place, y: place, width: side, height: side, properties });
  const level = fc.record({
    name,
    grid: fc.record({ width: fc.constant(3), height: fc.constant(2), tileSize: some(48, 7.5) }),
    movement: some('snap'),
    tickRate: some(30),
    seed: some(4),
    lives: some(3),
    gold: some(50),
    properties,
    routesExport: some({}),
    background: some({ image: 'data:image/png;base64,AAAA' }),
    tiles: fc.option(tiles, { nil: undefined }),
    paths: fc.array(path, { maxLength: 3 }),
    enemies: some([{ id: 'orc', speed: 1 }]),
    waves: some([{ id: 'w', groups: [{ id: 'g', path: '0' }] }]),
    towerTypes: some([{ id: 'gun', range: 1, damage: 1, rate: 1 }]),
    towers: some([0, 1, 2].map((x) => ({ id: `t${x}`, type: 'gun', x, y: 0 }))),
    refund: some(0.5),
    markers: fc.option(fc.array(marker, { minLength: 1, maxLength: 3 }), { nil: undefined, freq: 2 }),
    plans: some([{ id: 'plan', steps: [{ do: 'call' }] }]),
  });
  return fc.tuple(level, text).map(([fields, idStart]) => {
    let count = 0;
    const paths = fields.paths.map((each, index) => ({
      ...each,
      id: each.id + index,
      waypoints: each.waypoints.map((point) => ({
        ...point,
        id: idStart + count++,
        links: point.links.map((link) => ({ ...link, to: idStart + link.to })),
      })),
    }));
    const markers = fields.markers?.map((each, index) => ({ ...each, id: idStart + index }));
    return JSON.parse(
      JSON.stringify(levelSchema.parse({ format: 'marchline', version: 2, ...fields, paths, markers })),
    );
  });
}

const eachWaypoint = (change) => (level: Level) =>
  level.paths.forEach(({ waypoints }) => waypoints.forEach((point) => change(point, level)));

/** For the words of each loss that an export may list, what they excuse. */
const LOSSES: Record<string, (level: Level) => unknown> = {
  enemies: (level) => (level.enemies = []),
  waves: (level) => (level.waves = []),
  'tower types': (level) => (level.towerTypes = []),
  'Towers are written as points': (level) => (level.towers = []),
  plans: (level) => delete level.plans,
  'the refund': (level) => delete level.refund,
  'the background image': (level) => delete level.background,
  'movement settings': (level) => Object.assign(level, { movement: 'exact', tickRate: 60, seed: 0 }),
  'lives and gold': (level) => Object.assign(level, { lives: 20, gold: 0 }),
  'the options of the routes export': (level) => delete level.routesExport,
  'a whole tile size': ({ grid }) => (grid.tileSize = Math.round(grid.tileSize)),
  weights: eachWaypoint((point) => [point, ...point.links].forEach((way) => (way.weight = 1))),
  'random splits': eachWaypoint((point) => (point.split = 'even')),
  waits: eachWaypoint((point) => (point.wait = 0)),
  'speed factors': eachWaypoint((point) => (point.speedFactor = 1)),
  teleports: eachWaypoint((point) => (point.teleport = false)),
  "waypoints' properties": eachWaypoint((point) => delete point.properties),
  "the order of a waypoint's links": eachWaypoint(({ links }) => links.sort((a, b) => (a.to < b.to ? -1 : 1))),
  'repeated links': eachWaypoint(
    (point) => (point.links = [...new Map(point.links.map((link) => [link.to, link])).values()]),
  ),
  'waypoints that do not exist': eachWaypoint((point, { paths }) => {
    point.links = point.links.filter(({ to }) => paths.some(({ waypoints }) => waypoints.some(({ id }) => id === to)));
  }),
  'empty paths': (level) => (level.paths = level.paths.filter(({ waypoints }) => waypoints.length > 0)),
  'a name that the export uses itself': (level) => {
    for (const owner of [level, ...level.paths, ...(level.markers ?? [])]) {
      const kept = Object.entries(owner.properties ?? {}).filter(([name]) => !isReserved(name));
      owner.properties = kept.length > 0 ? Object.fromEntries(kept) : undefined;
    }
  },
  'tile types that repeat a symbol': ({ tiles }) => {
    if (tiles)
      tiles.types = tiles.types.filter((type, _, all) => all.find(({ symbol }) => symbol === type.symbol) === type);
  },
  'tiles off the grid or of no type': ({ tiles, grid }) => {
    const known = (symbol: string) => (tiles.types.some((type) => type.symbol === symbol) ? symbol : ' ');
    if (tiles)
      tiles.rows = tiles.rows.slice(0, grid.height).map((row) => rowSymbols(row, grid.width).map(known).join(''));
  },
  'tile types, while no cell has a tile': (level) => delete level.tiles,
};

/** A level without what these warnings name, and with colours and blank cells in one spelling. */
export function apartFrom(warnings: string, original: Level): Level {
  const level: Level = JSON.parse(JSON.stringify(original));
  const spelt = (color: string) => fromTiledColor(toTiledColor(color)) ?? color;
  level.paths.forEach((path, index) => (path.color = spelt(pathColor(level, index))));
  for (const type of level.tiles?.types ?? []) type.color = spelt(type.color ?? DEFAULT_TILE_COLOR);
  for (const [words, excuse] of Object.entries(LOSSES)) if (warnings.includes(words)) excuse(level);
  level.version = versionOf(level);

  const { tiles } = level;
  if (tiles) tiles.rows = tiles.rows.map((row) => row.trimEnd());
  while (tiles?.rows.at(-1) === '') tiles.rows.pop();
  if (tiles?.types.length === 0 && tiles.rows.length === 0) delete level.tiles;
  return level;
}

/** Every import adds an enemy and a wave, so that it plays at once. */
export function withoutStarterWave(imported: Level): Level {
  return { ...imported, enemies: [], waves: [] };
}
