import { Download, TriangleAlert } from 'lucide';
import type { ReactElement } from 'react';
import type { Message } from '../../formats/message.ts';
import type { FileFault } from '../../formats/project/protocol.ts';
import { PROJECT_FILE } from '../../level/project/schema.ts';
import { counted } from '../../level/wording.ts';
import { downloadLevel } from '../../storage/levelFile.ts';
import {
  hasUnsaved,
  isUnsaved,
  withLossAgreed,
  type Tracked,
  type WorkingCopy,
} from '../../storage/project/workingCopy.ts';
import { Button } from '../primitives/Button.tsx';
import { useSaveState, useSession } from '../session/context.ts';
import { Banner } from '../shell/Banner.tsx';
import { MapBanner } from './MapBanner.tsx';
import { useProjectState, useProjectStorage } from './useProject.ts';

const KEPT = 'Your edits are kept in this browser';

function placeText(file: string, { line }: Pick<Message, 'line'>): string {
  return line === undefined ? file : `${file}, line ${line}`;
}

/** `marchline.json`, then the open level, then the other levels. */
function filesOf({ project, levels }: WorkingCopy, open: string): [string, Tracked<unknown>][] {
  const listed = project.value.levels.toSorted((a, b) => Number(b === open) - Number(a === open));
  const tracked = listed.flatMap((file): [string, Tracked<unknown>][] =>
    levels.has(file) ? [[file, levels.get(file)!]] : [],
  );
  return [[PROJECT_FILE, project], ...tracked];
}

function DownloadButton(): ReactElement {
  const session = useSession();
  return <Button label="Download" icon={Download} onClick={() => downloadLevel(session.current.level)} />;
}

/** Names the first of some faults, and leads to the rest. */
function FaultBanner({ faults, title, text }: { faults: FileFault[]; title: string; text: string }): ReactElement {
  const { editor } = useSession();
  const show = (): void => editor.showMessages(title, '', faults);
  return (
    <Banner icon={TriangleAlert} text={text}>
      {faults.length > 1 && <Button label={`Show all ${faults.length}`} look="quiet" onClick={show} />}
    </Banner>
  );
}

function BrokenFiles({ copy, open }: { copy: WorkingCopy; open: string }): ReactElement | null {
  const broken = filesOf(copy, open).filter(([file, { faults, seen }]) => faults.length > 0 && (file !== open || seen));
  const faults = broken.flatMap(([file, tracked]) => tracked.faults.map((fault) => ({ ...fault, file })));
  const [first] = faults;
  if (!first) return null;
  const waits = first.file === PROJECT_FILE ? hasUnsaved(copy) : isUnsaved(broken[0]![1]);
  const sentences = [
    `${placeText(first.file, first)}: ${first.text}`,
    broken[0]![1].seen !== null && 'Marchline leaves the file alone until it is mended.',
    waits && `${KEPT}.`,
    broken.length > 1 && `${counted(broken.length - 1, 'other file')} cannot be read either.`,
  ];
  return <FaultBanner faults={faults} title="Files that cannot be read" text={sentences.filter(Boolean).join(' ')} />;
}

/** What keeps the folder from being as the editor shows it. */
export function ProjectBanners(): ReactElement {
  const session = useSession();
  const storage = useProjectStorage();
  const { copy, failure, exportFaults } = useProjectState((state) => state);
  const { id: open, status } = useSaveState();
  const lossy = filesOf(copy, open).filter(([, file]) => file.loss && isUnsaved(file));
  const agree = (): void => storage.change((now) => lossy.map(([file]) => file).reduce(withLossAgreed, now));
  const losses = lossy.map(([file, { loss }]) => `${placeText(file, loss!)}: ${loss!.text}`);
  const when = failure?.isServerAway ? 'when it is started again' : 'as soon as they can be';
  return (
    <>
      {failure && (
        <Banner icon={TriangleAlert} text={`${failure.text} ${KEPT}, and are written ${when}.`}>
          <Button label="Try now" look="quiet" onClick={() => void storage.flush()} />
          <DownloadButton />
        </Banner>
      )}
      <BrokenFiles copy={copy} open={open} />
      {lossy.length > 0 && (
        <Banner
          icon={TriangleAlert}
          text={`Saving would remove something. ${losses.join(' ')} ${KEPT} until you agree.`}
        >
          <Button label="Save anyway" onClick={agree} />
        </Banner>
      )}
      {status === 'deleted' && (
        <Banner icon={TriangleAlert} text={`${open} is no longer in the project. Editing it here brings it back.`}>
          <Button label="Keep it" onClick={() => session.current.storeAgain()} />
        </Banner>
      )}
      {exportFaults[0] && !failure && (
        <FaultBanner
          faults={exportFaults}
          title="Exports that are not written"
          text={`${exportFaults[0].file}: ${exportFaults[0].text}`}
        />
      )}
      <MapBanner />
    </>
  );
}
