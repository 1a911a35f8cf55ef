import type { ReactElement } from 'react';
import { changeLinks, findLinks } from '../../level/edits/links.ts';
import { waypointName } from '../../level/wording.ts';
import { useEditorState, useLevel } from '../editorContext.ts';
import { NumberField } from '../fields/NumberField.tsx';
import { Note } from '../primitives/Section.tsx';
import { useBinding } from './binding.ts';
import { SelectionSection } from './SelectionSection.tsx';

export function LinkInspector(): ReactElement {
  const level = useLevel();
  const { ids } = useEditorState((state) => state.selection);
  const found = findLinks(level, ids);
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
