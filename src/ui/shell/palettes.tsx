import { SwatchBook } from 'lucide';
import type { ReactElement } from 'react';
import { chosenTowerType } from '../../editor/Figures.ts';
import { offeredTypes, selectedPlan } from '../../editor/plans.ts';
import { chooseTileUse } from '../../editor/tileView.ts';
import { brushType, paintsUses } from '../../editor/tools/brush.ts';
import { tileTypesOf } from '../../level/edits/tiles.ts';
import { DEFAULT_TILE_COLOR } from '../../level/looks.ts';
import { hasArt, TILE_USES, tileUseOf } from '../../level/tileUses.ts';
import { figure, nameOf } from '../../level/wording.ts';
import { Gold } from '../primitives/Gold.tsx';
import { useEditor, useEditorState, useSettledLevel } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { TowerIcon } from '../primitives/itemIcons.tsx';

function TileTypeButtons(): ReactElement {
  const editor = useEditor();
  const types = useEditorState((state) => tileTypesOf(state.level));
  const brush = useEditorState(brushType);
  return (
    <>
      {types.map((type) => (
        <Button
          key={type.symbol}
          look="quiet"
          label={type.name || type.symbol}
          aria-pressed={type === brush}
          onClick={() => {
            editor.set({ brush: type.symbol });
            editor.select('level');
          }}
        >
          <span className="swatch" style={{ background: type.color ?? DEFAULT_TILE_COLOR }} />
          <span className="clip-text">{type.name || type.symbol}</span>
        </Button>
      ))}
      <CommandButton command="addTileType" />
    </>
  );
}

function TileUseButtons(): ReactElement[] {
  const editor = useEditor();
  const types = useEditorState((state) => tileTypesOf(state.level));
  const brush = useEditorState(brushType);
  // Open ground restricts no more than an empty cell, so only a level that has some is offered it.
  const uses = TILE_USES.filter((use) => !(use.walkable && use.buildable) || types.map(tileUseOf).includes(use));
  return uses.map((use) => (
    <Button
      key={use.name}
      look="quiet"
      label={use.name}
      tip={use.tip}
      aria-pressed={brush && tileUseOf(brush) === use}
      onClick={() => chooseTileUse(editor, use)}
    >
      <svg className="swatch" viewBox="3 3 14 14" style={{ background: use.color }} aria-hidden>
        <path d={use.mark} stroke="var(--map-ink)" strokeWidth={1.8} strokeLinecap="round" fill="none" />
      </svg>
      {use.name}
    </Button>
  ));
}

export function TilePalette(): ReactElement {
  const editor = useEditor();
  const isOverArt = useEditorState((state) => hasArt(state.level));
  const byUse = useEditorState(paintsUses);
  return (
    <div className="island palette" role="group" aria-label="Tile types">
      {byUse ? <TileUseButtons /> : <TileTypeButtons />}
      {isOverArt && (
        <Button
          look="icon"
          icon={SwatchBook}
          label="Show every tile type"
          aria-pressed={!byUse}
          onClick={() => editor.set({ paintsTypes: byUse })}
        />
      )}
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
