import type { ReactElement } from 'react';
import { nameOf } from '../../level/wording.ts';
import { useSettledLevel } from '../editorContext.ts';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { Note, Section } from '../primitives/Section.tsx';
import { TowerIcon } from '../primitives/TowerIcon.tsx';
import { Row, RowList } from './Row.tsx';

export function TowerList(): ReactElement {
  const level = useSettledLevel();
  return (
    <Section title="Test towers" action={<CommandButton command="addTowerType" />}>
      {level.towerTypes.length === 0 && <Note>Press T and click beside a path to see how your waves hold up.</Note>}
      <RowList label="Tower types">
        {level.towerTypes.map((type) => (
          <Row
            key={type.id}
            kind="towerType"
            id={type.id}
            name={nameOf(type)}
            detail={`${level.towers.filter((tower) => tower.type === type.id).length} placed`}
            mark={<TowerIcon level={level} typeId={type.id} />}
          />
        ))}
      </RowList>
    </Section>
  );
}
