import { ArrowRightLeft, ChevronRight } from 'lucide';
import type { ReactElement } from 'react';
import { projectName } from '../../level/project/schema.ts';
import { counted } from '../../level/wording.ts';
import { Icon } from '../primitives/Icon.tsx';
import { useProjectState } from '../project/useProject.ts';
import { useSaveState, useSession } from '../session/context.ts';
import './campaignLink.css';
import { changedFiles } from './Verdicts.ts';
import { useVerdicts } from './useCampaign.ts';

/** The project's name in the top bar, with a sign when the roster has changed another level's verdict. */
export function CampaignLink(): ReactElement {
  const { editor } = useSession();
  const copy = useProjectState((state) => state.copy);
  const open = useSaveState().id;
  const changes = useVerdicts((state) => {
    const files = changedFiles(copy, state);
    return files.some((file) => file !== open) ? files.length : 0;
  });
  const sign = `${counted(changes, 'verdict')} changed`;
  return (
    <>
      <button
        type="button"
        className="document-name campaign-link"
        title={changes > 0 ? `${sign} with the roster. Show the campaign` : 'Show the campaign'}
        onClick={() => editor.showDialog({ kind: 'library' })}
      >
        <span className="clip-text">{projectName(copy.project.value)}</span>
        {changes > 0 && (
          <span className="verdict-sign">
            <Icon icon={ArrowRightLeft} size={12} />
            {changes}
            <span>{sign.slice(String(changes).length)}</span>
          </span>
        )}
      </button>
      <span className="unseen" aria-live="polite">
        {changes > 0 && `With the roster, ${sign}.`}
      </span>
      <span className="campaign-step">
        <Icon icon={ChevronRight} size={13} />
      </span>
    </>
  );
}
