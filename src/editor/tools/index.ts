import { brushTool } from './brush.ts';
import { eraseTool } from './erase.ts';
import { fillTool } from './fill.ts';
import { imageTool } from './image.ts';
import { pathTool } from './path.ts';
import { pickTool } from './pick.ts';
import { rectangleTool } from './rectangle.ts';
import { selectTool } from './select.ts';
import type { Tool } from './tool.ts';
import { towerTool } from './tower.ts';

/** In toolbar order. */
export const TOOLS: readonly Tool[] = [
  selectTool,
  pathTool,
  brushTool,
  rectangleTool,
  fillTool,
  eraseTool,
  pickTool,
  towerTool,
  imageTool,
];
