import * as z from 'zod';
import { enemySchema, towerTypeSchema } from '../schema.ts';

// The order of keys here is the order of keys in a saved file.

export const PROJECT_FILE = 'marchline.json';
export const PROJECT_FORMAT = 'marchline-project';
export const PROJECT_VERSION = 1;
export const MOST_LEVELS = 1000;
export const MOST_EXPORTS = 20;

const path = z.string().describe("Relative to the project's folder, and inside it.");

const projectExport = z.strictObject({
  to: z.string().describe('A format, as convert --to names it.'),
  folder: path,
  units: z.enum(['cells', 'pixels']).optional().describe("Of a routes or code export. The level's own when left out."),
  origin: z.enum(['centre', 'top-left']).optional(),
  yAxis: z.enum(['down', 'up']).optional(),
});

const rememberedMap = z.strictObject({
  level: path,
  file: path,
  checksum: z.string().default('').describe("Of the map's files, when the level last took its changes."),
});

export const projectSchema = z.strictObject({
  format: z.literal(PROJECT_FORMAT),
  version: z.literal(PROJECT_VERSION),
  name: z.string().default(''),
  levels: z.array(path).default([]).describe('The level files, in the order of the campaign.'),
  enemies: z.array(enemySchema).default([]),
  towerTypes: z.array(towerTypeSchema).default([]),
  exports: z.array(projectExport).default([]),
  maps: z.array(rememberedMap).default([]).describe('The Tiled or LDtk map that a level follows.'),
});

export type Project = z.output<typeof projectSchema>;
export type ProjectExport = z.output<typeof projectExport>;
export type RememberedMap = z.output<typeof rememberedMap>;

export function newProject(name: string): Project {
  return projectSchema.parse({ format: PROJECT_FORMAT, version: PROJECT_VERSION, name });
}

export function projectName({ name }: Project): string {
  return name || 'Untitled project';
}
