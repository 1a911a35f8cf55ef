import { Merge, Pencil, Plus, TriangleAlert, X } from 'lucide';
import { useDeferredValue, useMemo, type ReactElement } from 'react';
import { enemyLook, towerLook } from '../../level/looks.ts';
import { withRoster } from '../../level/project/roster.ts';
import { MOST_EXPORTS, type Project, type ProjectExport } from '../../level/project/schema.ts';
import { counted, nameOf } from '../../level/wording.ts';
import { withProject } from '../../storage/project/workingCopy.ts';
import { TextField } from '../fields/TextField.tsx';
import { Button } from '../primitives/Button.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { EnemyIcon, TowerEmblem } from '../primitives/itemIcons.tsx';
import { Note, Section } from '../primitives/Section.tsx';
import { useProjectState, useProjectStorage } from '../project/useProject.ts';
import { mergeableIn } from '../roster/merging.ts';
import { namesText, type RosterKind } from '../roster/usage.ts';
import { useSession } from '../session/context.ts';
import { COORDINATES, ExportForm } from './ExportForm.tsx';
import { firstExport, folderText, writerOf } from './exportRules.ts';
import { FormButton } from './FormButton.tsx';
import './projectPane.css';
import { whyUnsaved } from './rows.ts';

const MOST_PICTURED = 21;

/** The banners that say so are behind the dialog. */
function Trouble({ text }: { text: string | undefined }): ReactElement | null {
  if (!text) return null;
  return (
    <p className="project-trouble warning" role="alert">
      <Icon icon={TriangleAlert} size={14} />
      {text}
    </p>
  );
}

function Exports({ project }: { project: Project }): ReactElement {
  const { editor } = useSession();
  const storage = useProjectStorage();
  const fault = useProjectState((state) => state.exportFaults[0]);
  const change = (edit: (exports: ProjectExport[]) => ProjectExport[]): void =>
    storage.change((copy) => withProject(copy, { exports: edit(copy.project.value.exports) }));
  const remove = (settings: ProjectExport, index: number): void => {
    change((exports) => exports.toSpliced(index, 1));
    const run = (): void => change((exports) => exports.toSpliced(index, 0, settings));
    editor.notify(`Saves no longer write to ${folderText(settings)}. The files there stay.`, { label: 'Undo', run });
  };
  const append = (added: ProjectExport): void => {
    // Its Undo could now bring back an export that this one has replaced.
    editor.chrome.setState({ notice: null });
    change((exports) => [...exports, added]);
  };
  const add = (
    <FormButton
      look="icon"
      icon={Plus}
      label="Add an export"
      side="left"
      disabled={project.exports.length >= MOST_EXPORTS}
    >
      {(close) => <ExportForm project={project} settings={firstExport(project)} onSave={append} close={close} />}
    </FormButton>
  );
  return (
    <Section title="Exports" action={add}>
      <Note>
        {project.exports.length > 0
          ? 'Written on every save.'
          : 'None yet. Add one, and every save writes the files that your game loads.'}
      </Note>
      <Trouble text={fault && `${fault.file}: ${fault.text}`} />
      {project.exports.map((settings, index) => {
        const [format, folder] = [writerOf(settings).label, folderText(settings)];
        const details = COORDINATES.flatMap(({ key, choices }) => choices[settings[key] ?? ''] ?? []);
        const save = (saved: ProjectExport): void => change((exports) => exports.toSpliced(index, 1, saved));
        return (
          <div key={index} className="project-export">
            <span className="two-lines">
              <strong className="clip-text" title={folder}>
                {folder}
              </strong>
              <span className="note">{[format, ...details].join(' · ')}</span>
            </span>
            <FormButton
              look="icon"
              icon={Pencil}
              label={`Change the ${format} export to ${folder}`}
              tip="Change"
              side="left"
            >
              {(close) => <ExportForm project={project} settings={settings} onSave={save} close={close} />}
            </FormButton>
            <Button
              look="icon"
              icon={X}
              label={`Remove the ${format} export to ${folder}`}
              tip="Remove"
              onClick={() => remove(settings, index)}
            />
          </div>
        );
      })}
    </Section>
  );
}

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

function RosterSummary({ project }: { project: Project }): ReactElement {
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

/** What the campaign's screen shows of the project as a whole. */
export function ProjectPane(): ReactElement {
  const storage = useProjectStorage();
  const project = useProjectState((state) => state.copy.project.value);
  const rename = (name: string): void => storage.change((copy) => withProject(copy, { name }));
  return (
    <div className="project-pane">
      <Section title="Project">
        <TextField bare label="Project name" placeholder="Untitled project" value={project.name} onChange={rename} />
        <Trouble text={useProjectState(whyUnsaved)} />
      </Section>
      <RosterSummary project={project} />
      <Exports project={project} />
    </div>
  );
}
