import { Trash2 } from 'lucide';
import type { ReactElement } from 'react';
import { editAndTell } from '../../editor/commands/selection.ts';
import { brushType } from '../../editor/tools/brush.ts';
import { STARTER_TILE_TYPES, isSymbolTaken, patchTileType, removeTileType } from '../../level/edits/tiles.ts';
import { DEFAULT_TILE_COLOR } from '../../level/looks.ts';
import type { TileType } from '../../level/schema.ts';
import { useEditor, useEditorState } from '../editorContext.ts';
import { ColorField, SwitchField } from '../fields/choices.tsx';
import { TextField } from '../fields/TextField.tsx';
import { Button } from '../primitives/Button.tsx';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { Note, Section } from '../primitives/Section.tsx';
import { useBinding } from './binding.ts';
import { NameField } from './NameField.tsx';

const PRESETS = STARTER_TILE_TYPES.map((type) => type.color!);

function TileTypeFields({ type }: { type: TileType }): ReactElement {
  const editor = useEditor();
  const bind = useBinding([type], `tile ${type.symbol}`, (level, patch) => patchTileType(level, type.symbol, patch));
  const symbol = bind('symbol', 'Symbol');
  const changeSymbol = (text: string): void => {
    const typed = Array.from(text.replace(type.symbol, '').trim()).at(-1);
    if (!typed) return;
    if (isSymbolTaken(editor.state.level, typed)) return editor.notify(`The symbol ${typed} is in use.`);
    symbol.onChange(typed);
    editor.set({ brush: typed });
  };
  const remove = (): void =>
    editAndTell(
      editor,
      'Delete tile type',
      removeTileType(editor.settledLevel, type.symbol),
      `Deleted ${type.name || type.symbol}. Its cells are empty now.`,
    );
  return (
    <Section title="Tile type" action={<Button look="icon" icon={Trash2} label="Delete tile type" onClick={remove} />}>
      <NameField {...bind('name', 'Name')} />
      <ColorField {...bind('color', 'Colour', DEFAULT_TILE_COLOR)} presets={PRESETS} />
      <SwitchField {...bind('walkable', 'Walkable')} help="Paths may cross it." />
      <SwitchField {...bind('buildable', 'Buildable')} help="Towers may stand on it." />
      <TextField {...symbol} onChange={changeSymbol} help="The character that stands for it in the file." />
    </Section>
  );
}

export function TileTypeInspector(): ReactElement {
  const type = useEditorState(brushType);
  return (
    <>
      {type ? (
        <TileTypeFields type={type} />
      ) : (
        <Section title="Tile type" action={<CommandButton command="addTileType" />}>
          <Note>Add a tile type to paint with.</Note>
        </Section>
      )}
      <Section title="Road">
        <CommandButton command="paintRoad" look="plain" />
        <CommandButton command="traceRoad" look="plain" />
      </Section>
    </>
  );
}
