import { Pencil, Plus, X } from 'lucide';
import type { ReactElement } from 'react';
import { MOST_EXPORTS, type Project, type ProjectExport } from '../../level/project/schema.ts';
import { withProject } from '../../storage/project/workingCopy.ts';
import { COORDINATE_CHOICES, COORDINATE_KEYS } from '../export/coordinates.ts';
import { Button } from '../primitives/Button.tsx';
import { Note, Section } from '../primitives/Section.tsx';
import { useProjectState, useProjectStorage } from '../project/useProject.ts';
import { useSession } from '../session/context.ts';
import { ExportForm } from './ExportForm.tsx';
import { firstExport, folderText, writerOf } from './exportRules.ts';
import { FormButton } from './FormButton.tsx';
import { Trouble } from './Trouble.tsx';

export function ExportList({ project }: { project: Project }): ReactElement {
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
        const format = writerOf(settings).label;
        const folder = folderText(settings);
        const details = COORDINATE_KEYS.flatMap((key) => COORDINATE_CHOICES[key][settings[key] ?? ''] ?? []);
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
