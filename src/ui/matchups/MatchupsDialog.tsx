import { useState, type ReactElement } from 'react';
import type { Measure } from '../../balance/matchups.ts';
import { upgradeTree } from '../../level/upgrades.ts';
import { useSettledLevel } from '../editorContext.ts';
import { RadioField, SwitchField } from '../fields/choices.tsx';
import { Modal } from '../primitives/Modal.tsx';
import { Note } from '../primitives/Section.tsx';
import './matchups.css';
import { MatchupTable } from './MatchupTable.tsx';
import { usePaged } from './usePaged.tsx';

const MEASURES = [
  { value: 'damagePerGold', label: 'Damage per gold' },
  { value: 'damageASecond', label: 'Damage a second' },
  { value: 'shotsToKill', label: 'Shots to kill' },
] as const;

const ENEMIES_A_PAGE = 8;
const TYPES_A_PAGE = 30;

export function MatchupsDialog(): ReactElement {
  const level = useSettledLevel();
  const [measure, setMeasure] = useState<Measure>('damagePerGold');
  const [withUpgrades, setWithUpgrades] = useState(true);
  const tree = upgradeTree(level).map(({ type }) => type);
  const buildable = tree.filter((type) => type.buildable !== false);
  const hasChoice = buildable.length > 0 && buildable.length < tree.length;
  const rivals = hasChoice && !withUpgrades ? buildable : tree;
  const types = usePaged(rivals, TYPES_A_PAGE, 'tower types', tree.length);
  const enemies = usePaged(level.enemies, ENEMIES_A_PAGE, 'enemies');

  if (tree.length === 0 || level.enemies.length === 0) {
    const lacking = tree.length === 0 ? 'a tower type' : 'an enemy';
    return (
      <Modal
        title="Matchups"
        description={`There is nothing to compare yet. Add ${lacking} from the Waves menu, where there are ready-made ones.`}
      />
    );
  }
  return (
    <Modal title="Matchups" description="One tower against one enemy that stays in its range." size="large">
      <div className="matchups">
        <div className="matchup-controls">
          <RadioField label="Compare by" options={MEASURES} value={measure} onChange={setMeasure} />
          {hasChoice && <SwitchField label="Upgrades" value={withUpgrades} onChange={setWithUpgrades} />}
        </div>
        {(types.controls || enemies.controls) && (
          <div className="matchup-controls">
            {types.controls}
            {enemies.controls}
          </div>
        )}
        {types.shown.length > 0 && enemies.shown.length > 0 ? (
          <MatchupTable level={level} rivals={rivals} types={types.shown} enemies={enemies.shown} measure={measure} />
        ) : (
          <Note>Nothing has that name. Clear the search to see them all.</Note>
        )}
        <Note>
          Damage per gold is damage a second for each gold paid, with every rank before an upgrade. Armour, resistances,
          burn and an enemy’s healing of itself count. Splash, chain, further targets and slowing are left out, so a
          tower that has them does better against a crowd. Children and a group’s health factor are left out too.
        </Note>
      </div>
    </Modal>
  );
}
