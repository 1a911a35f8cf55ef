import { Merge } from 'lucide';
import { useDeferredValue, useMemo, type ReactElement } from 'react';
import { enemyLook, towerLook } from '../../level/looks.ts';
import { withRoster, type RosterKind } from '../../level/project/roster.ts';
import type { Project } from '../../level/project/schema.ts';
import { counted, nameOf, namesText } from '../../level/wording.ts';
import { Button } from '../primitives/Button.tsx';
import { EnemyIcon, TowerEmblem } from '../primitives/itemIcons.tsx';
import { Note, Section } from '../primitives/Section.tsx';
import { useProjectState } from '../project/useProject.ts';
import { mergeableIn } from '../roster/merging.ts';
import { useSession } from '../session/context.ts';

const MOST_PICTURED = 21;

function MergeOffer(): ReactElement | null {
  const { editor } = useSession();
  // It reads every level, which the list should not wait for.
  const copy = useDeferredValue(
    useProjectState((state) => state.copy),
    null,
  );
  const names = useMemo(() => (copy ? mergeableIn(copy) : []), [copy]);
  if (names.length === 0) return null;
  const preview = (): void => editor.showDialog({ kind: 'merge', from: { kind: 'library' } });
  return (
    <div className="merge-offer">
      <p>Levels keep copies of {namesText(names, 4)}, which they could share.</p>
      <Button icon={Merge} label="Merge what levels have in common…" onClick={preview}>
        Merge…
      </Button>
    </div>
  );
}

export function RosterSummary({ project }: { project: Project }): ReactElement {
  const { editor } = useSession();
  const { enemies, towerTypes } = project;
  const level = useMemo(
    () => withRoster({ ...editor.settledLevel, enemies: [], towerTypes: [] }, { enemies, towerTypes }),
    [editor, enemies, towerTypes],
  );
  const picture = (kind: RosterKind, entry: { id: string; name: string }, icon: ReactElement): ReactElement => {
    const show = (): void => {
      editor.showDialog(null);
      editor.select(kind, [entry.id]);
    };
    return (
      <button
        key={entry.id}
        type="button"
        className="button icon"
        aria-label={nameOf(entry)}
        title={nameOf(entry)}
        onClick={show}
      >
        {icon}
      </button>
    );
  };
  return (
    <Section title="Roster">
      <Note>
        {enemies.length + towerTypes.length > 0
          ? `Every level has ${counted(enemies.length, 'enemy', 'enemies')} and ${counted(towerTypes.length, 'tower type')} from the project.`
          : 'Nothing is shared yet. Select an enemy or a tower type, and move it to the project.'}
      </Note>
      <div className="roster-pictures">
        {enemies
          .slice(0, MOST_PICTURED)
          .map((enemy, i) => picture('enemy', enemy, <EnemyIcon look={enemyLook(enemy, i)} size={20} />))}
      </div>
      <div className="roster-pictures">
        {towerTypes
          .slice(0, MOST_PICTURED)
          .map((type) => picture('towerType', type, <TowerEmblem look={towerLook(level, type.id)} size={20} />))}
      </div>
      <MergeOffer />
    </Section>
  );
}
