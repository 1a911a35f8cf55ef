import { Paintbrush } from 'lucide';
import type { ReactElement } from 'react';
import { runCommand } from '../../editor/commands/index.ts';
import { activeTool } from '../../editor/input.ts';
import { TILE_TOOLS, TOOLS } from '../../editor/tools/index.ts';
import { useEditor, useEditorState, useSettledLevel } from '../editorContext.ts';
import { focusMap } from '../keys/focus.ts';
import { Button } from '../primitives/Button.tsx';
import { CommandButton } from '../primitives/CommandButton.tsx';

const BRUSH = TILE_TOOLS[0]!;

function useTileTool(): boolean {
  const editor = useEditor();
  return useEditorState(() => TILE_TOOLS.includes(activeTool(editor)));
}

function TileButton(): ReactElement {
  const editor = useEditor();
  return (
    <Button
      look="icon"
      icon={Paintbrush}
      label="Tile tool"
      keys={BRUSH.key}
      tipSide="right"
      aria-pressed={useTileTool()}
      onClick={() => runCommand(editor, `tool:${BRUSH.id}`)}
    />
  );
}

/** The tools that paint tiles share one button. */
export function ToolBar(): ReactElement {
  const level = useSettledLevel();
  return (
    <div className="island tools" role="group" aria-label="Tools" onClick={focusMap}>
      {TOOLS.filter((tool) => tool.available?.(level) ?? true).map((tool) => {
        if (tool === BRUSH) return <TileButton key={tool.id} />;
        return (
          !TILE_TOOLS.includes(tool) && <CommandButton key={tool.id} command={`tool:${tool.id}`} tipSide="right" />
        );
      })}
    </div>
  );
}

export function TileModes(): ReactElement | null {
  if (!useTileTool()) return null;
  return (
    <div className="island" role="group" aria-label="Ways to paint" onClick={focusMap}>
      {TILE_TOOLS.map(({ id }) => (
        <CommandButton key={id} command={`tool:${id}`} />
      ))}
    </div>
  );
}
