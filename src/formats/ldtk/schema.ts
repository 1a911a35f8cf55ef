import * as z from 'zod';

// The parts of https://ldtk.io/json that an import needs. What older versions lack has a default.

const size = z.number().positive();

export const entityRef = z.object({ entityIid: z.string() });
export const gridPoint = z.object({ cx: z.number(), cy: z.number() });

const field = z.object({
  __identifier: z.string(),
  __type: z.string(),
  __value: z.unknown().optional(),
  defUid: z.number().optional(),
});

const pair = z.tuple([z.number(), z.number()]);

const entity = z.object({
  __identifier: z.string(),
  __grid: pair,
  // Only markers need these, so a fault in one must not keep the paths out.
  iid: z.string().optional().catch(undefined),
  px: pair.optional().catch(undefined),
  __pivot: pair.optional().catch(undefined),
  width: z.number().min(0).optional().catch(undefined),
  height: z.number().min(0).optional().catch(undefined),
  fieldInstances: z.array(field).default([]),
});

// Only the art needs tiles, so a fault in them must not keep the paths out either.
const tiles = z.array(z.object({ px: pair, src: pair, f: z.int().default(0), a: z.number().default(1) })).catch([]);
const relativePath = z.string().nullish().catch(undefined);

const layer = z.object({
  __identifier: z.string(),
  __type: z.string(),
  __cWid: z.int().min(0),
  __cHei: z.int().min(0),
  __gridSize: size,
  __pxTotalOffsetX: z.number().default(0),
  __pxTotalOffsetY: z.number().default(0),
  __opacity: z.number().min(0).max(1).catch(1),
  __tilesetDefUid: z.number().nullish().catch(undefined),
  __tilesetRelPath: relativePath,
  gridTiles: tiles,
  autoLayerTiles: tiles,
  layerDefUid: z.number().optional(),
  visible: z.boolean().default(true),
  intGridCsv: z.array(z.int().min(0).max(0xffffffff)).optional(),
  /** Before version 0.8. Its values count from 0. */
  intGrid: z.array(z.object({ coordId: z.int().min(0), v: z.int().min(0) })).nullish(),
  entityInstances: z.array(entity).default([]),
});

export const ldtkLevelSchema = z.object({
  identifier: z.string(),
  pxWid: size,
  pxHei: size,
  externalRelPath: z.string().nullish(),
  bgRelPath: z.string().nullish(),
  __bgColor: z
    .string()
    .regex(/^#[\da-f]{6}$/i)
    .optional()
    .catch(undefined),
  __bgPos: z
    .object({ cropRect: z.tuple([z.number(), z.number(), size, size]), scale: pair, topLeftPx: pair })
    .nullish()
    .catch(undefined),
  bgPos: z.string().nullish().catch(undefined),
  bgPivotX: z.number().min(0).max(1).catch(0.5),
  bgPivotY: z.number().min(0).max(1).catch(0.5),
  fieldInstances: z.array(field).default([]),
  layerInstances: z.array(layer).nullish(),
});

const intGridValue = z.object({
  value: z.int().optional(),
  identifier: z.string().nullish(),
  color: z.string().nullish(),
});
const fieldDef = z.object({ uid: z.number(), editorDisplayMode: z.string().optional() });
const entityDef = z.object({
  identifier: z.string().catch(''),
  resizableX: z.boolean().catch(false),
  resizableY: z.boolean().catch(false),
  fieldDefs: z.array(fieldDef).default([]),
});
const layerDef = z.object({
  uid: z.number(),
  intGridValues: z.array(intGridValue).default([]),
  tilePivotX: z.number().catch(0),
  tilePivotY: z.number().catch(0),
  parallaxFactorX: z.number().catch(0),
  parallaxFactorY: z.number().catch(0),
});

const defs = z.object({
  tilesets: z
    .array(z.object({ uid: z.number(), relPath: relativePath, tileGridSize: size }))
    .catch([])
    .default([]),
  layers: z.array(layerDef).default([]),
  entities: z.array(entityDef).default([]),
});

export const ldtkProjectSchema = z.object({
  defaultGridSize: size.default(16),
  defs: defs.prefault({}),
  levels: z.array(ldtkLevelSchema).default([]),
  worlds: z.array(z.object({ identifier: z.string(), levels: z.array(ldtkLevelSchema) })).default([]),
});

export type LdtkProject = z.output<typeof ldtkProjectSchema>;
export type LdtkLevel = z.output<typeof ldtkLevelSchema>;
export type Layer = z.output<typeof layer>;
export type Entity = z.output<typeof entity>;
export type Field = z.output<typeof field>;
