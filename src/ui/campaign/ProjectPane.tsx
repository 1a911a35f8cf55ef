import type { ReactElement } from 'react';
import { withProject } from '../../storage/project/workingCopy.ts';
import { TextField } from '../fields/TextField.tsx';
import { Section } from '../primitives/Section.tsx';
import { useProjectState, useProjectStorage } from '../project/useProject.ts';
import { ExportList } from './ExportList.tsx';
import './projectPane.css';
import { RosterSummary } from './RosterSummary.tsx';
import { whyUnsaved } from './rows.ts';
import { Trouble } from './Trouble.tsx';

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
      <ExportList project={project} />
    </div>
  );
}
