import { Eye, EyeOff, Lock, LockOpen, Plus } from 'lucide';
import type { ReactElement } from 'react';
import { pathColor } from '../../level/looks.ts';
import { nameOf } from '../../level/wording.ts';
import { useEditor, useSettledLevel } from '../editorContext.ts';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { Note, Section } from '../primitives/Section.tsx';
import { Row, RowList } from './Row.tsx';
import { Toolbar } from 'radix-ui';
import { setPathFlag } from '../../editor/commands/path.ts';
import type { Path } from '../../level/schema.ts';
import { Button } from '../primitives/Button.tsx';

const FLAG_LOOKS = {
  locked: { on: ['Unlock', Lock], off: ['Lock', LockOpen] },
  hidden: { on: ['Show', EyeOff], off: ['Hide', Eye] },
} as const;

function FlagButton({ path, flag }: { path: Path; flag: keyof typeof FLAG_LOOKS }): ReactElement {
  const editor = useEditor();
  const [verb, icon] = FLAG_LOOKS[flag][path[flag] ? 'on' : 'off'];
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
            <FlagButton path={path} flag="locked" />
            <FlagButton path={path} flag="hidden" />
          </Row>
        ))}
      </RowList>
    </Section>
  );
}
