import { Plus } from 'lucide';
import type { ReactElement } from 'react';
import { pathColor } from '../../level/looks.ts';
import { nameOf } from '../../level/wording.ts';
import { useLevel } from '../editorContext.ts';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { Note, Section } from '../primitives/Section.tsx';
import { Row, RowList } from './Row.tsx';

export function PathList(): ReactElement {
  const level = useLevel();
  return (
    <Section
      title="Paths"
      action={<CommandButton command="tool:path" icon={Plus} label="Draw a path" aria-pressed={undefined} />}
    >
      {level.paths.length === 0 && <Note>None yet. Press P and click on the map to draw one.</Note>}
      <RowList label="Paths">
        {level.paths.map((path, i) => (
          <Row
            key={path.id}
            kind="path"
            id={path.id}
            name={nameOf(path)}
            mark={<span className="swatch" style={{ background: pathColor(level, i) }} />}
          />
        ))}
      </RowList>
    </Section>
  );
}
