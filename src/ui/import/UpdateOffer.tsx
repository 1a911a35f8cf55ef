import { RefreshCw } from 'lucide';
import { useCallback, useState, type ReactElement } from 'react';
import { levelName } from '../../level/wording.ts';
import { useEditor } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { useCalculation } from '../primitives/useCalculation.ts';

/** For a map that the open level has plainly come from. */
export function UpdateOffer({ file, companions }: { file: File; companions: readonly File[] }): ReactElement | null {
  const editor = useEditor();
  const [level] = useState(editor.settledLevel);
  const { value: isItsMap } = useCalculation(
    useCallback(
      (stop) => editor.background.run(`Comparing ${file.name}`, 'isMapOf', [{ file, companions }, level], stop),
      [editor, file, companions, level],
    ),
  );
  if (!isItsMap) return null;
  return (
    <div className="job" role="status">
      <span className="spacer">This looks like the map of {levelName(level)}.</span>
      <Button
        look="quiet"
        icon={RefreshCw}
        label="Update this level instead…"
        onClick={() => editor.showDialog({ kind: 'update', file, companions })}
      />
    </div>
  );
}
