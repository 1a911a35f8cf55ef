import type { ReactElement } from 'react';
import { enemyLook } from '../../level/looks.ts';
import { figure, nameOf } from '../../level/wording.ts';
import { useEditorState } from '../editorContext.ts';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { EnemyIcon } from '../primitives/EnemyIcon.tsx';
import { Note, Section } from '../primitives/Section.tsx';
import { Row, RowList } from './Row.tsx';

export function EnemyList(): ReactElement {
  const enemies = useEditorState((state) => state.level.enemies);
  return (
    <Section title="Enemies" action={<CommandButton command="addEnemy" />}>
      {enemies.length === 0 && <Note>None yet. Add one for your waves to send.</Note>}
      <RowList label="Enemies">
        {enemies.map((enemy, i) => (
          <Row
            key={enemy.id}
            kind="enemy"
            id={enemy.id}
            name={nameOf(enemy)}
            detail={`${figure(enemy.health)} hp`}
            mark={<EnemyIcon look={enemyLook(enemy, i)} />}
          />
        ))}
      </RowList>
    </Section>
  );
}
