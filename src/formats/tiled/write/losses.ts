import type { Level } from '../../../level/schema.ts';
import { warning, type Message } from '../../message.ts';
import { COLOR_PROPERTY } from '../conventions.ts';
import { tiledTileSize } from './map.ts';

/** Says what of this level a Tiled map cannot hold. */
export function lossesOf(level: Level): Message[] {
  const { paths, grid } = level;
  const waypoints = paths.flatMap((path) => path.waypoints);
  const isLoopOnly = ({ waypoints: own }: Level['paths'][number]): boolean =>
    own.every(({ links }, i) => links.every(({ to }) => i === own.length - 1 && to === own[0]!.id));
  const leftOut = present({
    enemies: level.enemies.length > 0,
    waves: level.waves.length > 0,
    'tower types': level.towerTypes.length > 0,
    'the background image': level.background !== undefined,
    'movement settings': level.movement !== 'exact' || level.tickRate !== 60 || level.seed !== 0,
    'lives and gold': level.lives !== 20 || level.gold !== 0,
    waits: waypoints.some(({ wait }) => wait > 0),
    'speed factors': waypoints.some(({ speedFactor }) => speedFactor !== 1),
    teleports: waypoints.some(({ teleport }) => teleport),
    "waypoints' properties": waypoints.some(({ properties = {} }) => Object.keys(properties).length > 0),
    'empty paths': paths.some((path) => path.waypoints.length === 0),
    'the colour of a path with its own "color" property': paths.some(
      ({ properties = {} }) => COLOR_PROPERTY in properties,
    ),
  });
  return present({
    [`Left out, as a Tiled map has no place for them: ${leftOut.join(', ')}.`]: leftOut.length > 0,
    'Tiled has no forks or merges. Branches are drawn as lines that touch, and come back without their weights.':
      !paths.every(isLoopOnly),
    'Tiled has no curves. Smooth paths are written as straight lines through their waypoints.': paths.some(
      ({ smooth }) => smooth,
    ),
    [`Tiled needs a whole tile size, so ${grid.tileSize} is written as ${tiledTileSize(level)}.`]:
      tiledTileSize(level) !== grid.tileSize,
  }).map(warning);
}

function present(cases: Record<string, boolean>): string[] {
  return Object.keys(cases).filter((text) => cases[text]);
}
