import { networkOf, reachableFrom } from '../../level/network.ts';
import type { Level } from '../../level/schema.ts';
import { counted } from '../../level/wording.ts';
import { deadLinksWarning } from '../deadLinks.ts';
import { warning, type Message } from '../message.ts';
import { isBookkeeping } from '../notes.ts';
import type { FlatRoute } from './routes.ts';

/** What an export of a level's geometry may lack, and whether a level has it. */
const PARTS = {
  waves: ({ waves }) => waves.length > 0,
  enemies: ({ enemies }) => enemies.length > 0,
  'tower types': ({ towerTypes }) => towerTypes.length > 0,
  towers: ({ towers }) => towers.length > 0,
  plans: ({ plans = [] }) => plans.length > 0,
  markers: ({ markers = [] }) => markers.length > 0,
  tiles: ({ tiles }) => tiles !== undefined,
  'the background image': ({ background }) => background !== undefined,
  waits: (level) => networkOf(level).nodes.some(({ wait }) => wait > 0),
  'speed factors': (level) => networkOf(level).nodes.some(({ speedFactor }) => speedFactor !== 1),
  'the weights of forks': (level) => networkOf(level).nodes.some(({ out }) => out.length > 1),
  properties: (level) =>
    [level, ...level.paths, ...networkOf(level).nodes, ...(level.markers ?? [])].some(({ properties = {} }) =>
      Object.keys(properties).some((key) => !isBookkeeping(key)),
    ),
} satisfies Record<string, (level: Level) => boolean>;

type Part = keyof typeof PARTS;

/** Says what of the level an export lacks. `held` are the parts that it has, and `teleport` what one becomes. */
export function lossesOf(level: Level, routes: FlatRoute[], held: readonly Part[], teleport: string): Message[] {
  const lost = (Object.keys(PARTS) as Part[]).filter((part) => !held.includes(part) && PARTS[part](level));
  const unwalked = networkOf(level).nodes.length - reachableFrom(routes.map(({ start }) => start)).size;
  return [
    lost.length > 0 && `Left out: ${lost.join(', ')}.`,
    routes.some(({ legs }) => legs.some(({ from }) => from.teleport)) && `A teleport becomes ${teleport}.`,
    unwalked > 0 && `Left out ${counted(unwalked, 'waypoint')} that no route walks to or from.`,
    deadLinksWarning(level),
  ].flatMap((text) => (text ? [warning(text)] : []));
}
