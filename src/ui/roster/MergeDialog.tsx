import { TriangleAlert } from 'lucide';
import { useMemo, type ReactElement } from 'react';
import type { Dialog } from '../../editor/chrome.ts';
import { enemyLook } from '../../level/looks.ts';
import type { MergedEntry } from '../../level/project/merge.ts';
import { mergedText } from '../../level/project/mergeWording.ts';
import { ownPart, withRoster } from '../../level/project/roster.ts';
import type { Enemy, Level } from '../../level/schema.ts';
import { nameOf, namesText } from '../../level/wording.ts';
import { folderText } from '../campaign/exportRules.ts';
import { Button } from '../primitives/Button.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { EnemyIcon, TowerIcon } from '../primitives/itemIcons.tsx';
import { Modal } from '../primitives/Modal.tsx';
import { Note } from '../primitives/Section.tsx';
import { useProjectState, useProjectStorage } from '../project/useProject.ts';
import { useSession } from '../session/context.ts';
import { openStored, present } from '../session/opening.ts';
import { planMerge } from './merging.ts';
import './roster.css';

const TITLE = 'Merge what levels have in common';

function EntryIcon({ merged: { list, entry }, level }: { merged: MergedEntry; level: Level }): ReactElement {
  if (list === 'towerTypes') return <TowerIcon level={level} typeId={entry.id} />;
  return <EnemyIcon look={enemyLook(entry as Enemy, level.enemies.indexOf(entry as Enemy))} />;
}

/** `from` is the dialog to go back to. */
export function MergeDialog({ from }: { from: Dialog | undefined }): ReactElement {
  const session = useSession();
  const { editor } = session;
  const storage = useProjectStorage();
  const copy = useProjectState((state) => state.copy);
  const isRead = copy.project.value.levels.every((file) => copy.levels.has(file));
  const plan = useMemo(() => (isRead ? planMerge(copy) : undefined), [copy, isRead]);
  const merged = useMemo(() => plan?.merged(), [plan]);
  const back = (): void => editor.showDialog(from ?? null);
  const leftOut = plan && plan.leftOut.length > 0 && (
    <Note>Left as they are, since they cannot be read or saved whole: {namesText(plan.leftOut)}.</Note>
  );

  if (!plan || !merged || plan.obstacle || plan.entries.length === 0) {
    const nothing = 'The levels have no enemy or tower type in common that is not shared already.';
    const description = plan ? (plan.obstacle ?? nothing) : 'Reading the levels…';
    return (
      <Modal title={TITLE} description={description} footer={<Button label="OK" onClick={back} />}>
        {leftOut}
      </Modal>
    );
  }

  const { entries, names, newExport } = plan;
  const project = merged.project.value;
  const folders = namesText([...new Set(project.exports.map(folderText))]);
  const moved = namesText(
    entries.map(({ entry }) => nameOf(entry)),
    4,
  );
  const merge = (): void => {
    storage.change((now) => planMerge(now).merged());
    const tell = (): void => {
      back();
      editor.notify(`Moved ${moved} to the project. Your game must now load the exports in ${folders}.`);
    };
    // With its history, an undo in the open level would take the entries out of the roster again.
    const { id } = session.current.state;
    if (id) session.attempt(openStored(session, id, tell));
    else present(session, storage.draft(ownPart(editor.settledLevel)), tell);
  };
  const level = withRoster({ ...editor.settledLevel, enemies: [], towerTypes: [] }, project);
  return (
    <Modal
      title={TITLE}
      description="What is the same in several levels moves to the project, where one change reaches them all. Ids and figures stay."
      size="medium"
      footer={
        <>
          <Button label="Cancel" look="quiet" onClick={back} />
          <Button label="Move to the project" look="primary" onClick={merge} />
        </>
      }
    >
      <ul className="messages merged" tabIndex={0} aria-label="What moves">
        {entries.map((entry) => (
          <li key={`${entry.list} ${entry.entry.id}`}>
            <EntryIcon merged={entry} level={level} />
            {mergedText(entry, names)}
          </li>
        ))}
      </ul>
      {leftOut}
      <p className="merge-warning warning">
        <Icon icon={TriangleAlert} />
        <span>
          <strong>
            The level files will then rely on the project, so your game must load the exports instead of them.
          </strong>{' '}
          {newExport ? `The project has none yet, so one is added in ${folders}.` : `They are in ${folders}.`} Undo does
          not take a merge back, so commit your files first.
        </span>
      </p>
    </Modal>
  );
}
