import { amount, type ModelGroup, type ModelWave } from '../../core/internal.ts';
import type { Enemy, Level, TowerType } from '../../level/schema.ts';
import { modelOf } from '../../level/simulation.ts';
import { tileIndexes } from '../../level/tiles.ts';
import { inRows } from '../collections.ts';
import { deadLinksWarning } from '../deadLinks.ts';
import { formatCount, listing, quote } from '../message.ts';
import { NOTE } from '../notes.ts';
import type { Outline } from '../write/outline.ts';
import { addedTo } from './added.ts';
import { list, numbers, object } from './outlines.ts';
import { outlineRoute } from './route.ts';
import { RouteTable } from './RouteTable.ts';
import { spaceOf, type Space } from './space.ts';

const ROUTES_VERSION = 1;

/** What a routes file holds, in order. Adds to `warnings` whatever it cannot hold. */
export function outlineRoutes(level: Level, warnings: string[]): Outline {
  const space = spaceOf(level);
  const { options, scale, place } = space;
  const table = new RouteTable(level);
  const model = modelOf(level);

  function outlineGroup(group: ModelGroup): Outline {
    const { id, count, interval, delay, speed, spread, data } = group;
    const enemy = level.enemies[group.enemy]!;
    const fields = {
      id,
      enemy: enemy.id,
      ...(count === Infinity ? { endless: true } : { count }),
      interval,
      delay,
      speed: speed * scale,
      health: enemy.health * (data.healthFactor ?? 1),
      ...(spread > 0 && { spread: spread * scale, firstLane: group.laneOf(0) / spread + 0.5 }),
      routes: numbers(table.choicesOf(group)),
    };
    return object(fields, data.properties);
  }

  function outlineWave({ id, groups: members }: ModelWave, index: number): Outline {
    const wave = level.waves[index]!;
    const { name, after, delay, reward, properties } = wave;
    const groups = list('group', members.filter(({ count }) => count > 0).map(outlineGroup), (group) => group);
    return object(
      { id, name, after, delay: amount(delay, 0), reward, ...addedTo(wave, 'waves', space), groups },
      properties,
    );
  }

  function outlineEnemy(enemy: Enemy): Outline {
    const { id, name, speed, health, bounty, livesCost, color, shape, size, properties } = enemy;
    const fields = {
      id,
      name,
      speed: speed * scale,
      health,
      bounty,
      livesCost,
      color,
      shape,
      size: size && size * scale,
    };
    return object({ ...fields, ...addedTo(enemy, 'enemies', space) }, properties);
  }

  function outlineTowerType(type: TowerType): Outline {
    const { id, name, range, damage, rate, cost, properties } = type;
    return object(
      { id, name, range: range * scale, damage, rate, cost, ...addedTo(type, 'towerTypes', space) },
      properties,
    );
  }

  // Waves come first, as their enemies may add routes.
  const waves = model.waves.map(outlineWave);
  const idle = model.groups.filter(({ count }) => count === 0);
  warnings.push(...warningsOf(level, idle, table.added));

  const { movement, lives, gold } = level;
  const fields = {
    format: 'marchline-routes',
    version: ROUTES_VERSION,
    name: level.name,
    units: options.units,
    origin: options.origin,
    yAxis: options.yAxis,
    movement,
    tickRate: model.pace.tickRate,
    lives,
    gold,
    grid: object({ width: level.grid.width, height: level.grid.height, tileSize: level.grid.tileSize }),
    tiles: outlineTiles(level, space),
    paths: list('path', level.paths, (path) => object({ id: path.id, name: path.name }, path.properties)),
    routes: list('route', table.routes, (route) => outlineRoute(level, route, space)),
    enemies: list('enemy', level.enemies, outlineEnemy),
    waves: list('wave', waves, (wave) => wave),
    towerTypes: list('towerType', level.towerTypes, outlineTowerType),
    towers: list('tower', level.towers, (tower) =>
      object({ id: tower.id, type: tower.type, ...place(tower) }, tower.properties),
    ),
    ...addedTo(level, 'level', space),
  };
  const { [NOTE.fromMap]: _record, [NOTE.offset]: _offset, ...properties } = level.properties ?? {};
  return object(fields, properties);
}

function outlineTiles(level: Level, { options }: Space): Outline | undefined {
  if (!level.tiles) return undefined;
  const rows = inRows(tileIndexes(level), level.grid.width);
  return object({
    types: list('type', level.tiles.types, ({ symbol, name, color, walkable, buildable }) =>
      object({ symbol, name, color, walkable, buildable }),
    ),
    rows: list('row', options.yAxis === 'up' ? rows.toReversed() : rows, numbers),
  });
}

function warningsOf(level: Level, idleGroups: ModelGroup[], addedRoutes: number): string[] {
  const [idle] = idleGroups;
  const others = idleGroups.length > 1 ? ` So are ${formatCount(idleGroups.length - 1)} more like it.` : '';
  const missing = (what: string, items: { id: string }[], key: 'path' | 'enemy'): string | false => {
    const known = new Set(['', ...items.map(({ id }) => id)]);
    const ids = new Set(idleGroups.map(({ data }) => data[key] ?? '').filter((id) => !known.has(id)));
    return ids.size > 0 && `Groups use ${what} that do not exist: ${listing([...ids])}.`;
  };
  return [
    idle && `The group ${quote(idle.id)} spawns nothing, and is left out.${others}`,
    missing('paths', level.paths, 'path'),
    missing('enemies', level.enemies, 'enemy'),
    deadLinksWarning(level),
    addedRoutes > 0 &&
      "A list of points cannot hold a choice on each lap of a loop. Each way that the waves' enemies lap one is added as a route with a share of 0.",
    level.background && 'The background image is left out.',
    level.enemies.some((enemy) => enemy.sprite) && "The enemies' sprites are left out.",
  ].filter((warning) => typeof warning === 'string');
}
