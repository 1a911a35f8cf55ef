import { useEffect, useState } from 'react';
import { explainFailure } from '../../storage/database.ts';

/** The result of `load`, asked for again whenever `load` or `version` changes. The old result stays until the new one is in. */
export function useLoaded<Value>(load: () => Promise<Value>, version?: unknown): { value?: Value; failure?: string } {
  const [result, setResult] = useState<{ value?: Value; failure?: string }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setResult({ value }),
      (error: unknown) => wanted && setResult({ failure: explainFailure(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [load, version]);
  return result;
}
