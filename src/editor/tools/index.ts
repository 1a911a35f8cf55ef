import { pathTool } from './path.ts';
import { selectTool } from './select.ts';
import type { Tool } from './tool.ts';

/** In toolbar order. */
export const TOOLS: readonly Tool[] = [selectTool, pathTool];
