import type { ReactElement } from 'react';
import { runCommand } from '../../editor/commands/index.ts';
import { useEditor, useEditorState, useLevel } from '../editorContext.ts';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { WithContextMenu } from '../shell/WithContextMenu.tsx';
import { rowsOf, type Block, type TimeWindow } from './layout.ts';
import { optionId, useOptionInView } from './options.ts';
import { HEIGHTS } from './room.ts';
import { WaveBlock } from './WaveBlock.tsx';
import './waveBlocks.css';

/** The waves near the view, and the selected one. `row` is in pixels. */
export function WaveBlocks({
  blocks,
  view,
  row,
}: {
  blocks: readonly Block[];
  view: TimeWindow;
  row: number;
}): ReactElement {
  const editor = useEditor();
  const level = useLevel();
  const { kind, ids } = useEditorState((state) => state.selection);
  const active = kind === 'wave' || kind === 'group' ? optionId(kind, ids.at(-1)!) : undefined;
  useOptionInView(active);

  if (blocks.length === 0) {
    return (
      <div className="wave-blocks-empty">
        <span className="muted">A wave sends groups of enemies down your paths.</span>
        <CommandButton command="addWave" look="plain" label="Add the first wave" />
      </div>
    );
  }
  const [from, to] = [(view.left - view.width) / view.scale, (view.left + 2 * view.width) / view.scale];
  const holdsActive = ({ span: { wave } }: Block): boolean =>
    kind === 'wave' ? wave.id === ids.at(-1) : kind === 'group' && wave.groups.some(({ id }) => id === ids.at(-1));
  return (
    <WithContextMenu>
      <div
        className="wave-blocks"
        role="listbox"
        aria-label="Waves and groups"
        aria-multiselectable
        aria-activedescendant={active}
        tabIndex={0}
        style={{ minHeight: rowsOf(blocks) * row + 2 * HEIGHTS.padding }}
        onPointerDown={(press) => press.button === 0 && editor.select('level')}
        onKeyDown={(event) => {
          if (active || !event.key.startsWith('Arrow')) return;
          event.preventDefault();
          runCommand(editor, 'selectCurrentWave');
        }}
      >
        {blocks
          .filter((block) => (block.end >= from && block.start <= to) || holdsActive(block))
          .map((block) => (
            <WaveBlock key={block.span.wave.id} level={level} block={block} scale={view.scale} row={row} />
          ))}
      </div>
    </WithContextMenu>
  );
}
