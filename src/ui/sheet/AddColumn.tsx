import { Command } from 'cmdk';
import { Columns3 } from 'lucide';
import { Popover } from 'radix-ui';
import { useRef, useState, type ReactElement } from 'react';
import type { Grid } from '../../editor/sheet/Grid.ts';
import { Button } from '../primitives/Button.tsx';
import { focusSheet } from './keyboard.ts';

function Choices({ grid, add }: { grid: Grid; add: (key: string) => void }): ReactElement {
  const [typed, setTyped] = useState('');
  const { hidden, owners } = grid.state.table;
  const name = typed.trim();
  const known = hidden.filter(({ header }) => header.toLowerCase().includes(name.toLowerCase()));
  return (
    <Command label="Column" shouldFilter={false} loop>
      <span className="input">
        <Command.Input value={typed} onValueChange={setTyped} placeholder="Find one, or name a property" />
      </span>
      <Command.List label="Columns">
        {known.map(({ key, header, unit }) => (
          <Command.Item key={key} value={key} className="menu-item" onSelect={() => add(key)}>
            {header} {unit && <kbd>{unit}</kbd>}
          </Command.Item>
        ))}
        {name !== '' &&
          owners.map(({ noun, prefix }) => (
            <Command.Item key={prefix} value={prefix} className="menu-item" onSelect={() => add(prefix + name)}>
              <span className="clip-text">“{name}”</span> <kbd>{noun} property</kbd>
            </Command.Item>
          ))}
      </Command.List>
    </Command>
  );
}

/** Offers the columns that no row uses yet, and one for a property of the game's own. */
export function AddColumn({ grid }: { grid: Grid }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const hasAdded = useRef(false);
  const add = (key: string): void => {
    hasAdded.current = true;
    grid.addColumn(key);
    setOpen(false);
  };
  const closed = (event: Event): void => {
    if (!hasAdded.current) return;
    hasAdded.current = false;
    event.preventDefault();
    focusSheet();
  };
  return (
    <Popover.Root open={isOpen} onOpenChange={setOpen}>
      <Popover.Trigger asChild>
        <Button look="quiet" icon={Columns3} label="Add column" />
      </Popover.Trigger>
      <Popover.Portal container={document.getElementById('popups')}>
        <Popover.Content
          className="menu sheet-columns"
          aria-label="Add column"
          side="top"
          align="start"
          sideOffset={6}
          collisionPadding={8}
          onCloseAutoFocus={closed}
        >
          <Choices grid={grid} add={add} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
