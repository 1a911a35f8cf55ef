import { Flag } from 'lucide';
import { Fragment, type ReactElement } from 'react';
import { selectedWave } from '../../level/kinds/wave.ts';
import { groupLook } from '../../level/looks.ts';
import { counted, groupName, waveName } from '../../level/wording.ts';
import { useEditorState, useSettledLevel } from '../editorContext.ts';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { EnemyIcon } from '../primitives/EnemyIcon.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { Note, Section } from '../primitives/Section.tsx';
import { Row, RowList } from './Row.tsx';

/** Up to this many waves, all show their groups; past it, only the selected one. */
const MOST_UNFOLDED = 3;

export function WaveList(): ReactElement {
  const level = useSettledLevel();
  const current = useEditorState((state) => selectedWave(state)?.id);
  return (
    <Section title="Waves" action={<CommandButton command="addWave" />}>
      {level.waves.length === 0 && <Note>None yet. Add one to send enemies down a path.</Note>}
      <RowList label="Waves">
        {level.waves.map((wave) => (
          <Fragment key={wave.id}>
            <Row
              kind="wave"
              id={wave.id}
              name={waveName(level, wave)}
              detail={counted(wave.groups.length, 'group')}
              mark={
                <span className="menu-icon">
                  <Icon icon={Flag} size={14} />
                </span>
              }
            />
            {(wave.id === current || level.waves.length <= MOST_UNFOLDED) &&
              wave.groups.map((group) => (
                <Row
                  key={group.id}
                  nested
                  kind="group"
                  id={group.id}
                  name={groupName(level, group)}
                  mark={<EnemyIcon look={groupLook(level, group)} size={14} />}
                />
              ))}
          </Fragment>
        ))}
      </RowList>
    </Section>
  );
}
