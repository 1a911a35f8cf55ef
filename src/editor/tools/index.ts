import { brushTool, rectangleTool, fillTool, eraseTool, pickTool } from './painting.ts';
import { imageTool } from './image.ts';
import { markerTool } from './marker.ts';
import { pathTool } from './path.ts';
import { selectTool } from './select.ts';
import type { Tool } from './tool.ts';
import { towerTool } from './tower.ts';

export const TILE_TOOLS: readonly Tool[] = [brushTool, rectangleTool, fillTool, eraseTool, pickTool];

/** In toolbar order. */
export const TOOLS: readonly Tool[] = [selectTool, pathTool, ...TILE_TOOLS, towerTool, markerTool, imageTool];
