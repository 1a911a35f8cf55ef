import * as z from 'zod';
import { LIMITS } from './limits.ts';

// The order of keys here is the order of keys in a saved file.
// The schema refuses only what has no meaning. A design mistake, such as a speed of zero, must still save and open.

export const FORMAT_VERSION = 1;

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
  .regex(/^data:image\/(png|jpeg|webp|gif)[;,]/, 'must be a data: URL of a PNG, JPEG, WebP or GIF image');
const gridSide = z.int().min(1).max(LIMITS.gridSide, `is past the limit of ${LIMITS.gridSide} cells a side`);

const link = z.strictObject({
  to: z.string().describe('The id of a waypoint on any path.'),
  weight: amount.default(1),
});

const waypoint = z.strictObject({
  id,
  x: z.number().describe('Cells from the left. A whole number is the middle of a cell.'),
  y: z.number().describe('Cells from the top.'),
  weight: amount.default(1).describe('The weight of going on to the next waypoint in the list.'),
  split: z.enum(['even', 'random']).default('even'),
  wait: amount.default(0).describe('Seconds an enemy is held on arrival.'),
  speedFactor: amount.default(1).describe('Applies to the legs that leave this waypoint.'),
  teleport: z.boolean().default(false).describe('The legs that leave this waypoint take no time.'),
  links: z.array(link).default([]),
  properties,
});

const path = z.strictObject({
  id,
  name,
  color: color.optional(),
  smooth: z.boolean().default(false),
  hidden: z.boolean().optional().describe('Not drawn in the editor. Enemies still walk it.'),
  locked: z.boolean().optional().describe('Cannot be picked or changed on the map in the editor.'),
  properties,
  waypoints: z.array(waypoint).default([]),
});

const enemy = z.strictObject({
  id,
  name,
  speed: amount.describe('Cells a second.'),
  health: amount.default(100),
  bounty: z.number().default(0),
  livesCost: z.number().default(1),
  color: color.optional(),
  shape: z.string().optional().describe('The name of a built-in shape.'),
  size: z.number().positive().optional().describe('Cells across.'),
  sprite: image.optional(),
  properties,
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

const towerType = z.strictObject({
  id,
  name,
  range: amount.describe('Cells.'),
  damage: amount,
  rate: amount.describe('Shots a second.'),
  cost: z.number().default(0),
});

const tower = z.strictObject({
  id,
  type: z.string().describe('A tower type id.'),
  x: z.number(),
  y: z.number(),
  properties,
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
  version: z.literal(FORMAT_VERSION),
  name,
  grid: z.strictObject({ width: gridSide, height: gridSide, tileSize: z.number().positive().default(32) }),
  movement: z.enum(['exact', 'snap']).default('exact'),
  tickRate: z.number().positive().default(60),
  seed: z.int().default(0),
  lives: z.number().default(20),
  gold: z.number().default(0),
  properties,
  routesExport: routesExport.optional(),
  tiles: tiles.optional(),
  background: background.optional(),
  paths: z.array(path).default([]),
  enemies: z.array(enemy).default([]),
  waves: z.array(wave).default([]),
  towerTypes: z.array(towerType).default([]),
  towers: z.array(tower).default([]),
});

/** A level with every default filled in. */
export type Level = z.output<typeof levelSchema>;
/** A level as a file may hold it. */
export type LevelInput = z.input<typeof levelSchema>;
export type Path = z.output<typeof path>;
export type Waypoint = z.output<typeof waypoint>;
export type Link = z.output<typeof link>;
export type Enemy = z.output<typeof enemy>;
export type Wave = z.output<typeof wave>;
export type Group = z.output<typeof group>;
export type Tiles = z.output<typeof tiles>;
export type TileType = z.output<typeof tileType>;
export type Background = z.output<typeof background>;
export type TowerType = z.output<typeof towerType>;
export type Tower = z.output<typeof tower>;
export type RoutesExport = z.output<typeof routesExport>;
