import { useCallback } from 'react';
import { withBrought } from '../../level/project/bringing.ts';
import { sameData } from '../../level/sameData.ts';
import type { SheetPreview, SheetSettings } from '../../workers/sheetImport.ts';
import { useLevel } from '../editorContext.ts';
import { useCalculation } from '../primitives/useCalculation.ts';
import { listedLevels } from '../roster/usage.ts';
import { useSession } from '../session/context.ts';
import { fillOthers, type Filling } from './otherLevels.ts';

/** What the files would make of the other levels that they have tables for. Undefined where none would change. */
export function useOtherLevels(
  files: readonly File[],
  preview: SheetPreview | undefined,
  { placing, standIns }: SheetSettings,
  isShared: boolean,
): ReturnType<typeof useCalculation<Filling | undefined>> {
  const { editor, project } = useSession();
  const level = useLevel();
  return useCalculation(
    useCallback(
      async (stop) => {
        if (!project || !preview?.parts || !preview.tables.some(({ forLevel }) => forLevel)) return undefined;
        const { open, filled } = await fillOthers({
          open: withBrought(level, { ...level, ...preview.parts }, isShared),
          others: listedLevels(project.storage.copy),
          tables: preview.tables,
          isShared,
          preview: (other, settings) =>
            editor.background.run(
              'Reading the other levels’ waves',
              'previewSheets',
              [files, other, { ...settings, placing, standIns }],
              stop,
            ),
        });
        const changed = filled.filter(({ own, after }) => !sameData(own, after));
        return changed.length > 0 ? { open, filled: changed } : undefined;
      },
      [editor, project, files, level, preview, placing, standIns, isShared],
    ),
  );
}
