import { Check, ChevronRight } from 'lucide';
import type { ContextMenu, DropdownMenu, Menubar } from 'radix-ui';
import { Fragment, type ReactElement } from 'react';
import type { Command, CommandGroup } from '../../editor/commands/command.ts';
import { shownKeys } from '../keys/keyNames.ts';
import { Icon } from './Icon.tsx';
import { useCommand } from './useCommand.ts';

/** All kinds of menu are built from the same parts. */
type MenuParts = typeof Menubar | typeof ContextMenu | typeof DropdownMenu;
type MenuProps = { parts: MenuParts; groups: readonly CommandGroup[] };

function CommandItem({ parts: Menu, command }: { parts: MenuParts; command: Command }): ReactElement | null {
  const { label, enabled, checked, run } = useCommand(command);
  if (command.hides && !enabled) return null;
  const icon = checked ? Check : command.icon;
  const props = { className: 'menu-item', disabled: !enabled, onSelect: run };
  const content = (
    <>
      <span className="menu-icon">{icon && <Icon icon={icon} size={14} />}</span>
      {label}
      {command.keys && <kbd aria-hidden>{shownKeys(command.keys[0]!)}</kbd>}
    </>
  );
  if (checked === undefined) return <Menu.Item {...props}>{content}</Menu.Item>;
  return (
    <Menu.CheckboxItem {...props} checked={checked}>
      {content}
    </Menu.CheckboxItem>
  );
}

function Submenu({
  parts: Menu,
  title,
  commands,
}: {
  parts: MenuParts;
  title: string;
  commands: readonly Command[];
}): ReactElement {
  return (
    <Menu.Sub>
      <Menu.SubTrigger className="menu-item">
        <span className="menu-icon" />
        {title}
        <span className="spacer" />
        <Icon icon={ChevronRight} size={14} />
      </Menu.SubTrigger>
      <Menu.Portal container={document.getElementById('popups')}>
        <Menu.SubContent className="menu" sideOffset={6} alignOffset={-5}>
          {commands.map((command) => (
            <CommandItem key={command.id} parts={Menu} command={command} />
          ))}
        </Menu.SubContent>
      </Menu.Portal>
    </Menu.Sub>
  );
}

export function CommandMenu({ parts: Menu, groups }: MenuProps): ReactElement[] {
  return groups.map((group, i) => {
    const submenuOf = (command: Command): string | undefined => (group.submenu ? group.title : command.submenu);
    return (
      <Fragment key={group.title}>
        {i > 0 && !group.submenu && <Menu.Separator className="menu-separator" />}
        {group.commands.map((command) => {
          const title = submenuOf(command);
          if (!title) return <CommandItem key={command.id} parts={Menu} command={command} />;
          const folded = group.commands.filter((other) => submenuOf(other) === title);
          return command === folded[0] && <Submenu key={title} parts={Menu} title={title} commands={folded} />;
        })}
      </Fragment>
    );
  });
}
