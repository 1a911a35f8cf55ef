import { ChevronDown, ChevronRight, Plus } from 'lucide';
import { Toolbar } from 'radix-ui';
import { useState, type ReactElement } from 'react';
import { selectedIds } from '../../editor/selection.ts';
import { itemsOf } from '../../level/items.ts';
import { idsOf } from '../../level/kinds/lists.ts';
import { markerLook, markerName } from '../../level/markerLooks.ts';
import { markersByKind } from '../../level/markers.ts';
import type { Marker } from '../../level/schema.ts';
import { figure } from '../../level/wording.ts';
import { useEditor, useEditorState, useSettledLevel } from '../editorContext.ts';
import { TextField } from '../fields/TextField.tsx';
import { Button } from '../primitives/Button.tsx';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { MarkerIcon } from '../primitives/MarkerIcon.tsx';
import { Note } from '../primitives/Section.tsx';
import { ListSection } from './ListSection.tsx';
import { Row, RowList } from './Row.tsx';

/** A level may have thousands of markers, and a row for each would freeze the page. */
const ROWS_AT_ONCE = 30;

function MarkerRow({ marker, nested }: { marker: Marker; nested?: boolean }): ReactElement {
  return (
    <Row
      kind="marker"
      id={marker.id}
      nested={nested}
      name={markerName(marker)}
      detail={`${figure(marker.x, 1)}, ${figure(marker.y, 1)}`}
      mark={<MarkerIcon kind={marker.kind} />}
    />
  );
}

/** The first members of a list, and a row that shows more. */
function usePages<Member>(all: readonly Member[]): [shown: Member[], more: ReactElement | false] {
  const [count, setCount] = useState(ROWS_AT_ONCE);
  const more = all.length > count && (
    <div className="row nested">
      <Toolbar.Button className="row-main muted" onClick={() => setCount(count + ROWS_AT_ONCE)}>
        Show more <span className="row-detail figures">{all.length - count} left</span>
      </Toolbar.Button>
    </div>
  );
  return [all.slice(0, count), more];
}

/** One row that selects all the markers of a kind, and unfolds. A marker that is selected alone always shows. */
function KindRows({ kind, markers }: { kind: string; markers: Marker[] }): ReactElement {
  const editor = useEditor();
  const ids = useEditorState((state) => selectedIds(state.selection, 'marker'));
  const [isOpen, setOpen] = useState(false);
  const [page, more] = usePages(markers);
  const lone = ids.length === 1 ? markers.filter(({ id }) => id === ids[0]) : [];
  const chosen = new Set(ids.length < markers.length ? [] : ids);
  const { label } = markerLook(kind);
  return (
    <>
      <div className="row">
        <Toolbar.Button
          className="row-main"
          aria-pressed={markers.every(({ id }) => chosen.has(id))}
          onClick={() => editor.select('marker', idsOf(markers))}
          onContextMenu={() => editor.select('marker', idsOf(markers))}
        >
          <MarkerIcon kind={kind} />
          <span className="clip-text">{label}</span> <span className="row-detail figures">× {markers.length}</span>
        </Toolbar.Button>
        <Toolbar.Button asChild>
          <Button
            look="icon"
            icon={isOpen ? ChevronDown : ChevronRight}
            label={`List each ${label}`}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          />
        </Toolbar.Button>
      </div>
      {[...new Set([...(isOpen ? page : []), ...lone])].map((marker) => (
        <MarkerRow key={marker.id} marker={marker} nested />
      ))}
      {isOpen && more}
    </>
  );
}

function ByKind(): ReactElement {
  const [kinds, more] = usePages([...markersByKind(useSettledLevel())]);
  return (
    <RowList label="Markers">
      {kinds.map(([kind, markers]) =>
        markers.length > 1 ? (
          <KindRows key={kind} kind={kind} markers={markers} />
        ) : (
          <MarkerRow key={kind} marker={markers[0]!} />
        ),
      )}
      {more}
    </RowList>
  );
}

function Matches({ markers, wanted }: { markers: Marker[]; wanted: string }): ReactElement {
  const [found, more] = usePages(
    markers.filter(({ name, kind }) => `${name}\n${markerLook(kind).label}`.toLowerCase().includes(wanted)),
  );
  if (found.length === 0) return <Note>No marker has that in its name or kind. Try fewer letters.</Note>;
  return (
    <RowList label="Markers">
      {found.map((marker) => (
        <MarkerRow key={marker.id} marker={marker} />
      ))}
      {more}
    </RowList>
  );
}

export function MarkerList(): ReactElement | null {
  const markers = itemsOf(useSettledLevel(), 'marker');
  const [typed, setTyped] = useState('');
  if (markers.length === 0) return null;
  const areMany = markers.length > ROWS_AT_ONCE;
  const wanted = areMany ? typed.trim().toLowerCase() : '';
  return (
    <ListSection
      title="Markers"
      count={markers.length}
      action={<CommandButton command="tool:marker" icon={Plus} label="Place markers" aria-pressed={undefined} />}
    >
      {areMany && (
        <TextField bare label="Find a marker" placeholder="Find a marker" value={typed} onChange={setTyped} />
      )}
      {wanted ? <Matches key={wanted} markers={markers} wanted={wanted} /> : <ByKind />}
    </ListSection>
  );
}
