import { useCallback } from 'react';
import type { Written } from '../../formats/format.ts';
import type { Level } from '../../level/schema.ts';
import { useEditor } from '../editorContext.ts';
import { useCalculation } from '../primitives/useCalculation.ts';

type Writing = Written & Pick<ReturnType<typeof useCalculation<Written>>, 'stale' | 'calculation'>;

/** A level in a format, from a worker. Its text is empty until then, so an earlier choice's is never on offer. */
export function useWritten(level: Level, format: string): Writing {
  const { background } = useEditor();
  const { value, stale, calculation } = useCalculation(
    useCallback(
      (stop) => background.run('Writing the file', 'writeLevel', [level, format], stop),
      [background, level, format],
    ),
  );
  return { ...(value && !stale ? value : { text: '', messages: [] }), stale, calculation };
}
