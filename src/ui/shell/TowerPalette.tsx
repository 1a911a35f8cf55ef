import type { ReactElement } from 'react';
import { chosenTowerType } from '../../editor/Figures.ts';
import { nameOf } from '../../level/wording.ts';
import { useEditor, useEditorState, useSettledLevel } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { TowerIcon } from '../primitives/TowerIcon.tsx';

export function TowerPalette(): ReactElement {
  const editor = useEditor();
  const level = useSettledLevel();
  const chosen = useEditorState(chosenTowerType);
  return (
    <div className="island palette" role="group" aria-label="Tower to place">
      {level.towerTypes.map((type) => (
        <Button
          key={type.id}
          look="quiet"
          label={nameOf(type)}
          aria-pressed={type === chosen}
          onClick={() => editor.select('towerType', [type.id])}
        >
          <TowerIcon level={level} typeId={type.id} />
          <span className="clip-text">{nameOf(type)}</span>
        </Button>
      ))}
      <CommandButton command="addTowerType" />
      <span className="divider" />
      <CommandButton command="heatOn" />
    </div>
  );
}
