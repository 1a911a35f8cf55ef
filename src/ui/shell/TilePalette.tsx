import type { ReactElement } from 'react';
import { brushSymbol } from '../../editor/tools/painting.ts';
import { tileTypesOf } from '../../level/edits/tiles.ts';
import { DEFAULT_TILE_COLOR } from '../../level/looks.ts';
import { useEditor, useEditorState } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { CommandButton } from '../primitives/CommandButton.tsx';

export function TilePalette(): ReactElement {
  const editor = useEditor();
  const types = useEditorState((state) => tileTypesOf(state.level));
  const brush = useEditorState(brushSymbol);
  return (
    <div className="island palette" role="group" aria-label="Tile types">
      {types.map(({ symbol, name, color }) => (
        <Button
          key={symbol}
          look="quiet"
          label={name || symbol}
          aria-pressed={symbol === brush}
          onClick={() => {
            editor.set({ brush: symbol });
            editor.select('level');
          }}
        >
          <span className="swatch" style={{ background: color ?? DEFAULT_TILE_COLOR }} />
          <span className="clip-text">{name || symbol}</span>
        </Button>
      ))}
      <CommandButton command="addTileType" />
    </div>
  );
}
