import { CircleAlert, CopyPlus, FileX2, GripVertical, ListX, Pencil } from 'lucide';
import { memo, useCallback, type ReactElement } from 'react';
import { withRoster } from '../../level/project/roster.ts';
import type { Level } from '../../level/schema.ts';
import { Thumbnail } from '../library/Thumbnail.tsx';
import { Button, type ButtonProps } from '../primitives/Button.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { useProjectStorage } from '../project/useProject.ts';
import { useSaveState, useSession } from '../session/context.ts';
import { openStored } from '../session/opening.ts';
import { LengthCell, MarginCell, ProblemsCell, VerdictCell } from './cells.tsx';
import { withDuplicate, withPlaced, withUnlisted } from './edits.ts';
import { FormButton } from './FormButton.tsx';
import { RenameForm } from './nameForms.tsx';
import type { Row } from './rows.ts';
import type { Grip } from './useReorder.ts';

const PICTURE = { width: 168, height: 100 };

function Picture({ own }: { own: Level }): ReactElement {
  const storage = useProjectStorage();
  const load = useCallback(async () => withRoster(own, storage.copy.project.value), [own, storage]);
  return <Thumbnail load={load} size={PICTURE} />;
}

function Actions({ row, isFull }: { row: Row; isFull: boolean }): ReactElement {
  const { editor } = useSession();
  const storage = useProjectStorage();
  const { file, index, name, own } = row;
  const named = (verb: string): ButtonProps => ({ look: 'icon', label: `${verb} ${name}`, tip: verb });
  const duplicate = (): void => {
    storage.change((copy) => withDuplicate(copy, file));
    editor.notify(`Copied ${name} to ${storage.copy.project.value.levels[index + 1]}.`);
  };
  const remove = (): void => {
    storage.change((copy) => withUnlisted(copy, file));
    const run = (): void => storage.change((copy) => withPlaced(copy, file, index));
    const stays = storage.copy.levels.get(file)?.seen === null ? '' : ` Its file stays at ${file}.`;
    editor.notify(`Removed ${name} from the campaign.${stays}`, { label: 'Undo', run });
  };
  return (
    <span role="cell" className="level-actions">
      <FormButton {...named('Rename')} icon={Pencil} side="bottom" disabled={!own}>
        {(close) => <RenameForm row={row} close={close} />}
      </FormButton>
      <Button {...named('Duplicate')} icon={CopyPlus} disabled={!own || isFull} onClick={duplicate} />
      <Button {...named('Remove')} tip="Remove from the campaign" icon={ListX} onClick={remove} />
    </span>
  );
}

type Props = Row & { isFull: boolean; grip: Grip | undefined };

/** The cells of one level's row. */
export const LevelRow = memo(function LevelRow({ isFull, grip, ...row }: Props): ReactElement {
  const session = useSession();
  const { file, index, name, own, fault, failure } = row;
  const isOpen = useSaveState().id === file;
  const open = (): void => (isOpen ? session.editor.showDialog(null) : session.attempt(openStored(session, file)));
  const trouble = fault ?? (failure && `It could not be played. ${failure}`);
  return (
    <>
      <span role="rowheader" className="level-title">
        <button
          type="button"
          className="level-grip figures"
          aria-label={`Move ${name}, place ${index + 1}`}
          title={grip && 'Drag to reorder, or press the up and down arrows'}
          disabled={!grip}
          onPointerDown={(event) => grip?.press(event, row)}
          onKeyDown={(event) => grip?.key(event, row)}
        >
          <Icon icon={GripVertical} size={14} />
          {index + 1}
        </button>
        <button type="button" className="level-open" aria-label={`Open ${name}`} onClick={open}>
          {own ? (
            <Picture own={own} />
          ) : (
            <span className="thumbnail blank">{fault && <Icon icon={FileX2} size={20} />}</span>
          )}
          <span className="two-lines">
            <span className="level-name">
              <strong className="clip-text">{name}</strong>
              {isOpen && <span className="open-now">Open now</span>}
            </span>
            <span className="note clip-text" title={file}>
              {file}
            </span>
          </span>
        </button>
      </span>
      {trouble ? (
        <span role="cell" aria-colspan={4} className="level-fault error" title={trouble}>
          <Icon icon={CircleAlert} size={15} />
          <span className="wrapped">{trouble}</span>
        </span>
      ) : (
        <>
          <LengthCell {...row} />
          <ProblemsCell {...row} />
          <VerdictCell {...row} />
          <MarginCell {...row} />
        </>
      )}
      <Actions row={row} isFull={isFull} />
    </>
  );
});
