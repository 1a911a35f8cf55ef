import type { ReactElement, ReactNode } from 'react';
import { useEditorState } from '../editorContext.ts';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { Section } from '../primitives/Section.tsx';

/** The inspector's first section: what is selected, and a way to delete it. */
export function SelectionSection({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const count = useEditorState((state) => state.selection.ids.length);
  return (
    <Section title={count > 1 ? `${title} × ${count}` : title} action={<CommandButton command="delete" />}>
      {children}
    </Section>
  );
}
