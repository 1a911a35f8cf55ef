import { Toolbar } from 'radix-ui';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { showPanel } from '../../editor/panels.ts';
import { extendedTo, selectedIds, toggled } from '../../editor/selection.ts';
import type { Kind } from '../../level/kinds/index.ts';
import { useEditorState } from '../editorContext.ts';
import { useSession } from '../session/context.ts';

interface RowListProps {
  label: string;
  className?: string;
  children: ReactNode;
}

/** One tab stop; the arrow keys move among its rows. */
export function RowList({ label, className = '', children }: RowListProps): ReactElement {
  return (
    <Toolbar.Root className={`rows ${className}`} orientation="vertical" aria-label={label}>
      {children}
    </Toolbar.Root>
  );
}

interface RowProps {
  kind: Kind;
  id: string;
  mark: ReactNode;
  name: string;
  detail?: ReactNode;
  nested?: boolean;
  /** Whether it is the one in use, which need not be the one selected. */
  current?: boolean;
  /** Buttons at the row's end. */
  children?: ReactNode;
}

export function Row({ kind, id, mark, name, detail, nested, current, children }: RowProps): ReactElement {
  const { editor, project } = useSession();
  const selected = useEditorState((state) => selectedIds(state.selection, kind).includes(id));
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (selected) row.current!.scrollIntoView({ block: 'nearest' });
  }, [selected]);
  return (
    <div
      ref={row}
      data-item={`${kind}:${id}`}
      className={nested ? 'row nested' : 'row'}
      onContextMenu={() => selected || editor.select(kind, [id])}
    >
      <Toolbar.Button
        className="row-main"
        aria-pressed={selected}
        aria-current={current}
        onClick={(event) => {
          showPanel(editor, 'inspector');
          if (event.shiftKey) editor.select(kind, extendedTo(editor.state, kind, id).ids);
          else
            editor.select(kind, event.ctrlKey || event.metaKey ? toggled(editor.state.selection, kind, id).ids : [id]);
        }}
      >
        {mark}
        <span className="clip-text">{name}</span>{' '}
        {project && (kind === 'enemy' || kind === 'towerType') && <project.OwnerMark kind={kind} id={id} />}
        <span className="row-detail figures">{detail}</span>
      </Toolbar.Button>
      {children}
    </div>
  );
}
