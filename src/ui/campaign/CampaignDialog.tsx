import { ArrowRightLeft, Map as MapIcon, Pause, Play, Plus } from 'lucide';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { MOST_LEVELS, projectName } from '../../level/project/schema.ts';
import { counted } from '../../level/wording.ts';
import { freeFile, withListed, type WorkingCopy } from '../../storage/project/workingCopy.ts';
import { Button } from '../primitives/Button.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { Modal } from '../primitives/Modal.tsx';
import { useProjectState, useProjectStorage } from '../project/useProject.ts';
import { useSession } from '../session/context.ts';
import './campaign.css';
import { DifficultyChart } from './DifficultyChart.tsx';
import { nextLevelName, withAdded } from './edits.ts';
import { FormButton } from './FormButton.tsx';
import { LevelList, type ListHandle } from './LevelList.tsx';
import { AddForm } from './nameForms.tsx';
import { ProjectPane } from './ProjectPane.tsx';
import { rowsOf, summaryOf, type Row } from './rows.ts';
import { UnlistedLevels } from './UnlistedLevels.tsx';
import { UnusedMaps } from './UnusedMaps.tsx';
import { useAllFigures, useCampaign, useMargins, useVerdicts } from './useCampaign.ts';

interface ChangesProps {
  count: number;
  isOnly: boolean;
  setOnly: (isOnly: boolean) => void;
}

function Changes({ count, isOnly, setOnly }: ChangesProps): ReactElement {
  const { verdicts } = useCampaign();
  const isBusy = useVerdicts((state) => state.isBusy);
  const accept = (): void => {
    setOnly(false);
    verdicts.accept();
  };
  return (
    <div className="verdict-changes">
      <Icon icon={ArrowRightLeft} size={15} />
      <span className="spacer" role="status">
        <strong>
          {counted(count, 'verdict has', 'verdicts have')} changed{isBusy && ' so far'}
        </strong>{' '}
        with the roster.
      </span>
      <Button look="quiet" label="Show only these" aria-pressed={isOnly} onClick={() => setOnly(!isOnly)} />
      <Button label="Accept" tip="Compare later changes with the verdicts as they are now." onClick={accept} />
    </div>
  );
}

/** How far the figures have come, with a way to pause the search. */
function WorkLine({ rows }: { rows: readonly Row[] }): ReactElement | null {
  const { margins } = useCampaign();
  const isPaused = useMargins((state) => state.isPaused);
  const part = useMargins((state) => state.searching?.part ?? 0);
  const sound = rows.filter(({ fault, failure }) => !fault && !failure);
  const played = sound.filter(({ figures, isStale }) => figures && !isStale).length;
  const searched = sound.filter(({ margin, isStale }) => margin && !isStale).length;
  if (searched === sound.length) return null;
  const [doing, done] =
    played < sound.length ? ['Playing the levels', played] : ['Searching for margins', searched + part];
  return (
    <div className="work-line">
      <progress aria-label={doing} value={done} max={sound.length} />
      <span className="muted figures">
        {isPaused && played === sound.length ? 'Search paused' : doing} · {Math.floor(done)} of {sound.length}
      </span>
      <Button
        look="quiet"
        icon={isPaused ? Play : Pause}
        label={isPaused ? 'Resume the search' : 'Pause the search'}
        onClick={() => margins.setPaused(!isPaused)}
      >
        {isPaused ? 'Resume' : 'Pause'}
      </Button>
    </div>
  );
}

function useRows(copy: WorkingCopy): Row[] {
  const [verdicts, known] = useAllFigures();
  return useMemo(() => rowsOf(copy, verdicts, known), [copy, verdicts, known]);
}

export function CampaignDialog(): ReactElement {
  const { editor } = useSession();
  const storage = useProjectStorage();
  const copy = useProjectState((state) => state.copy);
  const rows = useRows(copy);
  const list = useRef<ListHandle>(null);
  const [wantsOnlyChanges, setOnlyChanges] = useState(false);
  const changed = rows.filter(({ was }) => was);
  const isFiltered = wantsOnlyChanges && changed.length > 0;
  const reveal = (file: string): void => {
    setOnlyChanges(false);
    list.current!.reveal(file);
  };
  const add = (name: string): void => {
    const file = freeFile(storage.copy, name);
    storage.change((now) => withAdded(now, name));
    editor.notify(`Added ${name} as ${file}.`);
    reveal(file);
  };
  const enlist = (file: string): void => {
    storage.change((now) => withListed(now, file));
    editor.notify(`Added ${file} to the campaign.`);
    reveal(file);
  };
  const isFull = rows.length >= MOST_LEVELS;
  return (
    <Modal title="Campaign" description={`${projectName(copy.project.value)} · ${summaryOf(rows)}`} size="large">
      <div className="campaign">
        <div className="campaign-levels">
          <DifficultyChart rows={rows} onPick={reveal} />
          {changed.length > 0 && <Changes count={changed.length} isOnly={isFiltered} setOnly={setOnlyChanges} />}
          <LevelList ref={list} rows={isFiltered ? changed : rows} isWhole={!isFiltered} isFull={isFull} />
          <div className="campaign-foot">
            <FormButton icon={Plus} look="primary" label="Add a level" side="top" disabled={isFull}>
              {(close) => (
                <>
                  <UnlistedLevels
                    onPick={(file) => {
                      close();
                      enlist(file);
                    }}
                  />
                  <AddForm name={nextLevelName(copy)} onAdd={add} close={close} />
                </>
              )}
            </FormButton>
            <FormButton icon={MapIcon} label="Add maps" side="top" disabled={isFull}>
              {(close) => <UnusedMaps close={close} />}
            </FormButton>
            {isFull && <span className="note">A project holds {MOST_LEVELS} levels at most.</span>}
            <span className="spacer" />
            <WorkLine rows={rows} />
          </div>
        </div>
        <ProjectPane />
      </div>
    </Modal>
  );
}
