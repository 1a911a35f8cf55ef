import { useEffect, useState } from 'react';
import { useSession } from '../session/context.ts';

/** A number that rises whenever the library may have changed behind a dialog's back. */
export function useLibraryChanges(): number {
  const { library } = useSession();
  const [changes, setChanges] = useState(0);
  useEffect(() => library.onChangeElsewhere(() => setChanges((count) => count + 1)), [library]);
  return changes;
}
