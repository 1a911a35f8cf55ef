import { Popover } from 'radix-ui';
import { useEffect, useId, useLayoutEffect, useRef, type ReactElement } from 'react';
import type { Grid, GridState } from '../../editor/sheet/Grid.ts';
import { activeColumn, enterText, leaveDraft, offeredOptions, typeText } from '../../editor/sheet/typing.ts';
import { CellMark } from './CellMark.tsx';

/** Typing finds the rest. */
const MOST_LISTED = 200;

interface Props {
  grid: Grid;
  state: GridState;
  refusalId: string;
}

/** The field in the active cell, and the list of what that cell can hold. */
export function CellEditor({ grid, state, refusalId }: Props): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const listId = useId();
  const { draft, table, cursor, refusal } = state;
  const column = activeColumn(state);
  const offered = offeredOptions(state);
  const place = offered.findIndex(({ text }) => text === draft?.lit);
  const first = Math.max(0, place - MOST_LISTED + 1);
  const options = offered.slice(first, first + MOST_LISTED);
  const litId = place < 0 ? undefined : `${listId}-${place - first}`;

  useLayoutEffect(() => {
    const field = input.current!;
    const around = field.closest<HTMLElement>('[role=grid]');
    field.focus({ preventScroll: true });
    // A choice is replaced, and other text is amended.
    const isChosen = !grid.state.draft?.replaces && activeColumn(grid.state).options;
    field.setSelectionRange(isChosen ? 0 : field.value.length, field.value.length);
    return () => {
      if (document.activeElement === field) around?.focus({ preventScroll: true });
    };
  }, [grid]);
  useEffect(() => {
    if (litId) document.getElementById(litId)?.scrollIntoView({ block: 'nearest' });
  }, [litId]);

  return (
    <Popover.Root open={options.length > 0}>
      <Popover.Anchor asChild>
        <input
          ref={input}
          className="sheet-input"
          aria-label={`${column.header} of row ${cursor.active.row + 1}`}
          aria-invalid={refusal !== null}
          aria-describedby={refusal ? refusalId : undefined}
          {...(column.options && {
            role: 'combobox',
            'aria-autocomplete': 'list',
            'aria-expanded': options.length > 0,
            'aria-controls': listId,
            'aria-activedescendant': litId,
          })}
          autoComplete="off"
          spellCheck={false}
          value={draft?.text ?? ''}
          onChange={({ target }) => typeText(grid, target.value)}
          onBlur={() => leaveDraft(grid)}
        />
      </Popover.Anchor>
      <Popover.Portal container={document.getElementById('popups')}>
        <Popover.Content
          id={listId}
          role="listbox"
          aria-label={column.header}
          className="menu sheet-options"
          align="start"
          sideOffset={3}
          collisionPadding={8}
          onOpenAutoFocus={(event) => event.preventDefault()}
          onCloseAutoFocus={(event) => event.preventDefault()}
          onMouseDown={(event) => event.preventDefault()}
        >
          {options.map(({ text, alias }, i) => (
            <div
              key={text}
              id={`${listId}-${i}`}
              role="option"
              className="menu-item"
              aria-selected={text === draft?.lit}
              data-selected={text === draft?.lit}
              onClick={() => enterText(grid, text)}
            >
              <CellMark level={table.level} column={column} text={text} />
              <span className="clip-text">{text}</span>
              {alias && alias !== text && <kbd>{alias}</kbd>}
            </div>
          ))}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
