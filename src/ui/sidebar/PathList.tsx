import { Eye, EyeOff, Lock, LockOpen, Plus } from 'lucide';
import type { ReactElement } from 'react';
import { pathColor } from '../../level/looks.ts';
import { nameOf } from '../../level/wording.ts';
import { useEditor, useSettledLevel } from '../editorContext.ts';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { Note, Section } from '../primitives/Section.tsx';
import { Row, RowList } from './Row.tsx';
import type { IconNode } from 'lucide';
import { Toolbar } from 'radix-ui';
import { setPathFlag } from '../../editor/commands/path.ts';
import type { Path } from '../../level/schema.ts';
import { Button } from '../primitives/Button.tsx';

function FlagButton({
  path,
  flag,
  verb,
  icon,
}: {
  path: Path;
  flag: 'hidden' | 'locked';
  verb: string;
  icon: IconNode;
}): ReactElement {
  const editor = useEditor();
  return (
    <Toolbar.Button asChild>
      <Button
        look="icon"
        className={path[flag] ? undefined : 'on-hover'}
        icon={icon}
        label={`${verb} ${nameOf(path)}`}
        onClick={() => setPathFlag(editor, [path.id], flag, !path[flag], `${verb} path`)}
      />
    </Toolbar.Button>
  );
}

export function PathList(): ReactElement {
  const level = useSettledLevel();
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
          >
            <FlagButton
              path={path}
              flag="locked"
              verb={path.locked ? 'Unlock' : 'Lock'}
              icon={path.locked ? Lock : LockOpen}
            />
            <FlagButton
              path={path}
              flag="hidden"
              verb={path.hidden ? 'Show' : 'Hide'}
              icon={path.hidden ? EyeOff : Eye}
            />
          </Row>
        ))}
      </RowList>
    </Section>
  );
}
