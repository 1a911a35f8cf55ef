import { Toolbar } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { selectedIds, toggled } from '../../editor/selection.ts';
import type { Selection } from '../../editor/selection.ts';
import { useEditor, useEditorState } from '../editorContext.ts';
import './sidebar.css';

/** One tab stop; the arrow keys move among its rows. */
export function RowList({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <Toolbar.Root className="rows" orientation="vertical" aria-label={label}>
      {children}
    </Toolbar.Root>
  );
}

interface RowProps {
  kind: Selection['kind'];
  id: string;
  mark: ReactNode;
  name: string;
  detail?: string;
  nested?: boolean;
  onPicked?: () => void;
  /** Buttons at the row's end. */
  children?: ReactNode;
}

export function Row({ kind, id, mark, name, detail, nested, onPicked, children }: RowProps): ReactElement {
  const editor = useEditor();
  const selected = useEditorState((state) => selectedIds(state.selection, kind).includes(id));
  return (
    <div className={nested ? 'row nested' : 'row'} onContextMenu={() => selected || editor.select(kind, [id])}>
      <Toolbar.Button
        className="row-main"
        aria-pressed={selected}
        onClick={(event) => {
          const adding = event.shiftKey || event.ctrlKey || event.metaKey;
          editor.select(kind, adding ? toggled(editor.state.selection, kind, id).ids : [id]);
          onPicked?.();
        }}
      >
        {mark}
        <span className="clip-text">{name}</span> <span className="row-detail figures">{detail}</span>
      </Toolbar.Button>
      {children}
    </div>
  );
}
