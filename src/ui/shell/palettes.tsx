import type { ReactElement } from 'react';
import { chosenTowerType } from '../../editor/Figures.ts';
import { offeredTypes, selectedPlan } from '../../editor/plans.ts';
import { brushSymbol } from '../../editor/tools/painting.ts';
import { tileTypesOf } from '../../level/edits/tiles.ts';
import { DEFAULT_TILE_COLOR } from '../../level/looks.ts';
import { figure, nameOf } from '../../level/wording.ts';
import { Gold } from '../primitives/Gold.tsx';
import { useEditor, useEditorState, useSettledLevel } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { TowerIcon } from '../primitives/itemIcons.tsx';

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

export function TowerPalette(): ReactElement {
  const editor = useEditor();
  const level = useSettledLevel();
  const chosen = useEditorState(chosenTowerType);
  const isPlanning = useEditorState((state) => selectedPlan(state) !== undefined);
  // With every upgrade it would cover the map. One that is chosen in the sidebar can still be a starting tower.
  const types = offeredTypes({ ...editor.state, level }).filter(
    (type) => type.buildable !== false || type.id === chosen?.id,
  );
  return (
    <div className="island palette" role="group" aria-label="Tower to place">
      {types.map((type) => (
        <Button
          key={type.id}
          look="quiet"
          label={nameOf(type)}
          aria-description={isPlanning ? `${figure(type.cost)} gold` : undefined}
          aria-pressed={type === chosen}
          onClick={() => editor.select('towerType', [type.id])}
        >
          <TowerIcon level={level} typeId={type.id} />
          <span className="clip-text">{nameOf(type)}</span>
          {isPlanning && <Gold amount={type.cost} />}
        </Button>
      ))}
      <CommandButton command="addTowerType" />
      <span className="divider" />
      <CommandButton command="heatOn" />
      <CommandButton command={isPlanning ? 'callWave' : 'addPlan'} />
    </div>
  );
}
