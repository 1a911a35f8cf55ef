import { csharp, javascript } from './code/export.ts';
import type { Format } from './format.ts';
import { godot } from './godot/export.ts';
import { READERS } from './readers.ts';
import { routesJson, routesXml } from './routes/index.ts';
import { SHEET_FORMATS } from './sheets/export.ts';
import { svg } from './svg/export.ts';
import { tmj, tmx } from './tiled/export.ts';

// The first format to own a file ending gets it.
export const WRITERS: readonly Format[] = [
  ...READERS,
  routesJson,
  routesXml,
  csharp,
  javascript,
  godot,
  svg,
  tmj,
  tmx,
  ...SHEET_FORMATS,
];
