import { useCallback } from 'react';
import type { Written } from '../../formats/format.ts';
import type { RoutesExport } from '../../level/schema.ts';
import { useEditor, useLevel } from '../editorContext.ts';
import { useCalculation } from '../primitives/useCalculation.ts';

type Writing = Written & Pick<ReturnType<typeof useCalculation<Written>>, 'stale' | 'calculation'>;

/** The open level in a format, from a worker. Its text is empty until then, so an earlier choice's is never on offer. */
export function useWritten(format: string, routesExport: RoutesExport | undefined): Writing {
  const { background } = useEditor();
  const level = useLevel();
  const { value, stale, calculation } = useCalculation(
    useCallback(
      (stop) =>
        background.run(
          'Writing the file',
          'writeLevel',
          [routesExport ? { ...level, routesExport } : level, format],
          stop,
        ),
      [background, level, format, routesExport],
    ),
  );
  return { ...(value && !stale ? value : { text: '', messages: [] }), stale, calculation };
}
