import { useEffect, useState } from 'react';
import { explainFailure } from '../../storage/database.ts';

/** The result of `load`, asked for again whenever `load` changes. The old result stays until the new one is in. */
export function useLoaded<Value>(load: () => Promise<Value>): { value?: Value; failure?: string } {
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
  }, [load]);
  return result;
}
