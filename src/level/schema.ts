import * as z from 'zod';
import { CHOICES, DEFAULTS } from '../battle/internal.ts';
import { LIMITS } from './limits.ts';

// The order of keys here is the order of keys in a saved file.
// The schema refuses only what has no meaning. A design mistake, such as a speed of zero, must still save and open.

/** The newest version. A level is written in the lowest that holds it. */
export const FORMAT_VERSION = 2;

/** The fields that a version after the first gave to an object that was there before. */
export const addedFields = z.registry<{ since: number; fallback: unknown }>();

/** Such a field stays out of a level until it is set, so that a program finds a version 1 level as it always did. */
function sinceVersion2<Schema extends z.ZodType>(schema: Schema, fallback?: z.output<Schema>): z.ZodOptional<Schema> {
  const field = schema.optional().meta(fallback === undefined ? {} : { default: fallback });
  addedFields.add(field, { since: 2, fallback });
  return field;
}

export type PropertyValue = string | number | boolean;
export type Properties = Record<string, PropertyValue>;

function isProperties(value: unknown): boolean {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return false;
  return Object.values(value).every((v) => typeof v === 'string' || typeof v === 'boolean' || Number.isFinite(v));
}

// z.record would drop a property named __proto__.
export const propertiesSchema = z.custom<Properties>(isProperties, 'must hold only text, numbers and booleans').meta({
  type: 'object',
  additionalProperties: { type: ['string', 'number', 'boolean'] },
  description: "The game's own values, by name.",
});

const properties = propertiesSchema.optional();
const id = z.string().default('').describe('Unique within its kind across the level. Generated when left out.');
const name = z.string().default('');
const amount = z.number().min(0);
const color = z
  .string()
  .regex(/^(#([\da-fA-F]{3,4}|[\da-fA-F]{6}|[\da-fA-F]{8})|[a-zA-Z]+)$/, 'must be a colour such as #5d9552');
const image = z
  .string()
  .regex(
    /^data:image\/(png|jpeg|webp|gif)[;,]|^[^:]+$/,
    'must be a data: URL of a PNG, JPEG, WebP or GIF image or, in a project, a relative path',
  );
const gridSide = z.int().min(1).max(LIMITS.gridSide, `is past the limit of ${LIMITS.gridSide} cells a side`);

const link = z.strictObject({
  to: z.string().describe('The id of a waypoint on any path.'),
  weight: amount.default(1),
});

const handle = z.strictObject({ x: z.number(), y: z.number() });

const waypoint = z.strictObject({
  id,
  x: z.number().describe('Cells from the left. A whole number is the middle of a cell.'),
  y: z.number().describe('Cells from the top.'),
  weight: amount.default(1).describe('The weight of going on to the next waypoint in the list.'),
  split: z.enum(['even', 'random']).default('even'),
  wait: amount.default(0).describe('Seconds an enemy is held on arrival.'),
  speedFactor: amount.default(1).describe('Applies to the legs that leave this waypoint.'),
  teleport: z.boolean().default(false).describe('The legs that leave this waypoint take no time.'),
  in: sinceVersion2(handle.describe('A Bézier handle for the leg that arrives, in cells from the waypoint.')),
  out: sinceVersion2(handle.describe('A Bézier handle for the leg that leaves, in cells from the waypoint.')),
  links: z.array(link).default([]),
  properties,
});

const path = z.strictObject({
  id,
  name,
  color: color.optional(),
  smooth: z.boolean().default(false),
  cornerRadius: sinceVersion2(amount.describe('Cells. Corners are rounded by an arc, unless the path is smooth.'), 0),
  hidden: z.boolean().optional().describe('Not drawn in the editor. Enemies still walk it.'),
  locked: z.boolean().optional().describe('Cannot be picked or changed on the map in the editor.'),
  properties,
  waypoints: z.array(waypoint).default([]),
});

const resistance = z.strictObject({
  type: z.string().describe("A tower type's damageType."),
  factor: amount.describe('Multiplies that damage. 0 is immune, and above 1 is a weakness.'),
});

const heal = z.strictObject({
  rate: amount.describe('Health a second, for itself and for every enemy within range.'),
  range: amount.default(0).describe('Cells. At 0 it heals itself alone.'),
});

const child = z.strictObject({
  enemy: z.string().describe('An enemy id.'),
  count: z.int().min(0).default(1),
});

export const enemySchema = z.strictObject({
  id,
  name,
  speed: amount.describe('Cells a second.'),
  health: amount.default(100),
  bounty: z.number().default(0),
  livesCost: z.number().default(1),
  armour: sinceVersion2(amount.describe('Taken off the damage of every hit.'), DEFAULTS.enemy.armour),
  flying: sinceVersion2(z.boolean().describe('Only towers that target the air can hit it.'), DEFAULTS.enemy.flying),
  slowable: sinceVersion2(z.boolean(), DEFAULTS.enemy.slowable),
  color: color.optional(),
  shape: z.string().optional().describe('The name of a built-in shape.'),
  size: z.number().positive().optional().describe('Cells across.'),
  sprite: image.optional(),
  properties,
  heal: sinceVersion2(heal),
  resistances: sinceVersion2(z.array(resistance)),
  children: sinceVersion2(z.array(child).describe('They appear where it is killed.')),
});

const group = z.strictObject({
  id,
  enemy: z.string().default('').describe('An enemy id. Empty while none is chosen.'),
  path: z.string().default('').describe('A path id. Empty while none is chosen.'),
  count: z.int().min(0).default(1),
  endless: z.boolean().default(false),
  interval: amount.default(1),
  delay: amount.default(0),
  healthFactor: amount.default(1),
  speedFactor: amount.default(1),
  spread: amount.default(0).describe('The width in cells of the band in which enemies keep their own lanes.'),
  properties,
});

const wave = z.strictObject({
  id,
  name,
  after: z.enum(['cleared', 'spawned', 'started']).default('cleared'),
  delay: amount.default(0),
  reward: z.number().default(0),
  callBonus: sinceVersion2(z.number().describe('Gold for calling the wave early.'), DEFAULTS.wave.callBonus),
  properties,
  groups: z.array(group).default([]),
});

const tileType = z.strictObject({
  symbol: z.string().regex(/^.$/su, 'must be one character'),
  name,
  color: color.optional(),
  walkable: z.boolean().default(true),
  buildable: z.boolean().default(true),
});

const tiles = z.strictObject({
  types: z.array(tileType).default([]),
  rows: z.array(z.string()).default([]).describe('A string a row, a symbol a cell. A space is a cell with no tile.'),
});

const background = z.strictObject({
  image,
  x: z.number().default(0).describe("Cells from the map's left edge to the image's."),
  y: z.number().default(0).describe("Cells from the map's top edge to the image's."),
  width: z.number().positive().optional().describe("Cells. The grid's width when left out."),
  height: z.number().positive().optional().describe("Cells. The grid's height when left out."),
  opacity: amount.max(1).default(1),
});

const chain = z.strictObject({
  jumps: z.int().min(0),
  range: amount.describe('Cells from one enemy to the next.'),
  factor: amount.default(1).describe('Multiplies the damage at each jump.'),
});

const slow = z.strictObject({
  factor: amount.describe("Multiplies the enemy's speed. 0 is a stun."),
  duration: amount.describe('Seconds.'),
});

const burn = z.strictObject({
  rate: amount.describe('Damage a second.'),
  duration: amount.describe('Seconds.'),
});

const upgrade = z.strictObject({ to: z.string().describe("A tower type id. The upgrade costs that type's cost.") });

export const towerTypeSchema = z.strictObject({
  id,
  name,
  range: amount.describe('Cells.'),
  damage: amount,
  rate: amount.describe('Shots a second.'),
  cost: z.number().default(0),
  targeting: sinceVersion2(z.enum(CHOICES.targeting), DEFAULTS.towerType.targeting),
  targets: sinceVersion2(z.enum(CHOICES.targets), DEFAULTS.towerType.targets),
  minRange: sinceVersion2(amount.describe('Cells. Nearer enemies cannot be picked.'), DEFAULTS.towerType.minRange),
  maxTargets: sinceVersion2(z.int().min(1).describe('Each gets a shot of its own.'), DEFAULTS.towerType.maxTargets),
  shotSpeed: sinceVersion2(amount.describe('Cells a second. At 0 a shot lands at once.'), DEFAULTS.towerType.shotSpeed),
  damageType: sinceVersion2(z.string().describe('What resistances go by.'), DEFAULTS.towerType.damageType),
  splash: sinceVersion2(amount.describe('A radius in cells around the target.'), DEFAULTS.towerType.splash),
  buildable: sinceVersion2(
    z.boolean().describe('False for one that only an upgrade gives.'),
    DEFAULTS.towerType.buildable,
  ),
  color: sinceVersion2(color),
  shape: sinceVersion2(z.string().describe('The name of a built-in emblem.')),
  properties: sinceVersion2(propertiesSchema),
  chain: sinceVersion2(chain),
  slow: sinceVersion2(slow),
  burn: sinceVersion2(burn),
  upgrades: sinceVersion2(z.array(upgrade)),
});

const tower = z.strictObject({
  id,
  type: z.string().describe('A tower type id.'),
  x: z.number(),
  y: z.number(),
  properties,
});

const marker = z.strictObject({
  id,
  kind: z.string().default('').describe("A slot is a place for a tower. Any other kind is the game's own."),
  name,
  x: z.number().describe('Its middle, in cells.'),
  y: z.number(),
  width: amount.default(0).describe('Cells. A marker with no width and no height is a point.'),
  height: amount.default(0),
  properties,
});

const step = z.strictObject({
  do: z.enum(['build', 'upgrade', 'sell', 'call']),
  type: z.string().optional().describe('A tower type id, for build and upgrade.'),
  x: z.number().optional().describe('The place of the tower, for all but call.'),
  y: z.number().optional(),
  at: amount.default(0).describe("Seconds from the battle's start, before which it waits."),
  wave: z.string().optional().describe('The id of a wave whose start it waits for.'),
});

const plan = z.strictObject({
  id,
  name,
  steps: z.array(step).default([]).describe('They run strictly in order, each as soon as there is gold for it.'),
});

const routesExport = z
  .strictObject({
    units: z.enum(['cells', 'pixels']).default('cells'),
    origin: z.enum(['centre', 'top-left']).default('centre'),
    yAxis: z.enum(['down', 'up']).default('down'),
  })
  .describe("The coordinates of this level's routes export.");

export const levelSchema = z.strictObject({
  format: z.literal('marchline'),
  version: z.literal([1, FORMAT_VERSION]),
  name,
  grid: z.strictObject({ width: gridSide, height: gridSide, tileSize: z.number().positive().default(32) }),
  movement: z.enum(['exact', 'snap']).default('exact'),
  tickRate: z.number().positive().default(60),
  seed: z.int().default(0),
  lives: z.number().default(20),
  gold: z.number().default(0),
  refund: sinceVersion2(
    amount.describe('The part of all that a tower cost which selling it returns.'),
    DEFAULTS.refund,
  ),
  properties,
  routesExport: routesExport.optional(),
  tiles: tiles.optional(),
  background: background.optional(),
  paths: z.array(path).default([]),
  enemies: z.array(enemySchema).default([]),
  waves: z.array(wave).default([]),
  towerTypes: z.array(towerTypeSchema).default([]),
  towers: z.array(tower).default([]),
  markers: sinceVersion2(z.array(marker)),
  plans: sinceVersion2(z.array(plan)),
});

/** The enemies and tower types that the levels of a project share. */
export interface Roster {
  enemies: Enemy[];
  towerTypes: TowerType[];
}

/** Where the enemies and tower types of a level in a project come from. No file holds it. */
export interface Membership {
  roster: Roster;
  /** The ids of the level's own entries. One that the roster has too hides the roster's. */
  own: Record<keyof Roster, string[]>;
}

/** A level with every default filled in, but for those of `addedFields`. In a project its lists include the roster. */
export type Level = z.output<typeof levelSchema> & { project?: Membership };
/** A level as a file may hold it. */
export type LevelInput = z.input<typeof levelSchema>;
export type Path = z.output<typeof path>;
export type Waypoint = z.output<typeof waypoint>;
export type Link = z.output<typeof link>;
export type Enemy = z.output<typeof enemySchema>;
export type Wave = z.output<typeof wave>;
export type Group = z.output<typeof group>;
export type Tiles = z.output<typeof tiles>;
export type TileType = z.output<typeof tileType>;
export type Background = z.output<typeof background>;
export type TowerType = z.output<typeof towerTypeSchema>;
export type Tower = z.output<typeof tower>;
export type Marker = z.output<typeof marker>;
export type Plan = z.output<typeof plan>;
export type Step = z.output<typeof step>;
export type RoutesExport = z.output<typeof routesExport>;
