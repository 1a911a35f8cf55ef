import type { ReactElement } from 'react';
import { changeLinks, linkKind } from '../../level/kinds/link.ts';
import { withIds } from '../../level/kinds/lists.ts';
import { waypointName } from '../../level/kinds/waypoint.ts';
import { useEditorState, useLevel } from '../editorContext.ts';
import { NumberField } from '../fields/NumberField.tsx';
import { Note } from '../primitives/Section.tsx';
import { useBinding } from './binding.ts';
import { SelectionSection } from './SelectionSection.tsx';

export function LinkInspector(): ReactElement {
  const level = useLevel();
  const { ids } = useEditorState((state) => state.selection);
  const found = withIds(linkKind.all(level), ids);
  const bind = useBinding(
    found.map(({ link }) => link),
    'link',
    (now, patch) => changeLinks(now, ids, (link) => ({ ...link, ...patch })),
  );
  return (
    <SelectionSection title="Link">
      {found.map(({ id, from, link }) => (
        <Note key={id}>
          From {waypointName(level, from.id)} to {waypointName(level, link.to)}
        </Note>
      ))}
      <NumberField {...bind('weight', 'Weight')} min={0} help="Against the weights of the other ways out." />
    </SelectionSection>
  );
}
