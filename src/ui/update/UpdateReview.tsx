import { ArrowRight } from 'lucide';
import { useCallback, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { editAndTell } from '../../editor/commands/selection.ts';
import { prepare } from '../../editor/prepare.ts';
import type { Level } from '../../level/schema.ts';
import { counted, levelName } from '../../level/wording.ts';
import { newKey } from '../../storage/newKey.ts';
import { MessageList } from '../dialogs/MessageList.tsx';
import { useEditor, useSettledLevel } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { CancelButton } from '../primitives/CancelButton.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { LevelPicture } from '../primitives/LevelPicture.tsx';
import { Modal } from '../primitives/Modal.tsx';
import { Progress, Stopped } from '../primitives/Progress.tsx';
import { useCalculation } from '../primitives/useCalculation.ts';
import { UpdateAccount } from './UpdateAccount.tsx';
import { UpdateOptions, type Chosen } from './UpdateOptions.tsx';

const PICTURE = { width: 860, height: 560 };

interface Props {
  file: File;
  companions: readonly File[];
  /** Called when the level has taken its changes. */
  onTaken?: () => void;
  /** A way to choose another map. */
  children?: ReactNode;
}

function Picture({ title, level }: { title: string; level: Level | undefined }): ReactElement {
  return (
    <figure>
      <figcaption>
        {title}
        {level && <span className="muted">{`${level.grid.width} × ${level.grid.height}`}</span>}
      </figcaption>
      {level ? <LevelPicture level={level} marked size={PICTURE} label={title} /> : <div className="level-picture" />}
    </figure>
  );
}

export function UpdateReview({ file, companions, onTaken, children }: Props): ReactElement {
  const editor = useEditor();
  const level = useSettledLevel();
  const [part, setPart] = useState<number>();
  const [chosen, setChosen] = useState<Chosen>({});
  const asked = useMemo(
    () => ({ level, source: { key: newKey(), file, companions, part } }),
    [level, file, companions, part],
  );
  const { value, stale, calculation } = useCalculation(
    useCallback(
      async (stop) => {
        const preview = await editor.background.run(
          `Reading ${asked.source.file.name}`,
          'previewUpdate',
          [asked.source, asked.level, chosen],
          stop,
        );
        if ('errors' in preview) return preview;
        const after = { ...asked.level, ...preview.changedParts };
        await prepare(after);
        return { preview, after };
      },
      [editor, asked, chosen],
    ),
  );
  const result = value && 'preview' in value ? value : undefined;
  const isUpToDate = result?.preview.changes.length === 0;

  const apply = (): void => {
    if (!result || stale) return;
    const { length } = result.preview.losses;
    const lost = length > 0 ? ` ${counted(length, 'thing has lost its', 'things have lost their')} place.` : '';
    editor.showDialog(null);
    if (!isUpToDate)
      editAndTell(editor, 'Update from map', result.after, `Updated from ${file.name}.${lost}`, { wholeLevel: true });
    onTaken?.();
  };
  const warning = `This map has little in common with ${levelName(level)}. Is it the right one?`;
  return (
    <Modal
      title={`Update from ${file.name}`}
      description={`${levelName(level)} keeps its waves, waits, towers and plans.`}
      size="large"
      onSubmit={apply}
      footer={
        <>
          <span className="spacer">{children}</span>
          <CancelButton />
          <Button label={isUpToDate ? 'Done' : 'Update'} look="primary" type="submit" disabled={!result || stale} />
        </>
      }
    >
      <div className="update" aria-busy={stale}>
        <div className="update-pictures">
          <Picture title="Before" level={level} />
          <Icon icon={ArrowRight} />
          <Picture title="After" level={result?.after} />
        </div>
        <Progress />
        <Stopped calculation={calculation} what="Reading the map" />
        {value && 'errors' in value && (
          <MessageList messages={value.errors.map((error) => ({ ...error, file: file.name }))} />
        )}
        {result && (
          <div className="update-details">
            <UpdateAccount {...result.preview} warning={result.preview.isUnrelated ? warning : undefined} />
            <UpdateOptions
              preview={result.preview}
              chosen={chosen}
              onChosen={setChosen}
              onPart={(index) => {
                setPart(index);
                setChosen({ ...chosen, paths: undefined });
              }}
            />
          </div>
        )}
      </div>
    </Modal>
  );
}
