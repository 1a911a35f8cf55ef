import type { ReactElement } from 'react';
import { itemsOf } from '../../level/items.ts';
import { nameOf } from '../../level/wording.ts';
import { useSettledLevel } from '../editorContext.ts';
import { Section } from '../primitives/Section.tsx';
import { Row, RowList } from './Row.tsx';

export function MarkerList(): ReactElement | null {
  const markers = itemsOf(useSettledLevel(), 'marker');
  if (markers.length === 0) return null;
  return (
    <Section title="Markers">
      <RowList label="Markers">
        {markers.map((marker) => (
          <Row key={marker.id} kind="marker" id={marker.id} name={nameOf(marker)} detail={marker.kind} mark={null} />
        ))}
      </RowList>
    </Section>
  );
}
