import { checksumOf } from '../formats/checksum.ts';
import type { FileLink } from './database.ts';
import { faultOf } from './levelFile.ts';

const LOOK_EVERY_MS = 2000;

/** A file against its link. It is `unknown` while the browser will not let it be read, as after a restart. */
export type DiskState = 'same' | 'changed' | 'missing' | 'unknown';

/** Tells how a linked file stands, now and whenever the page is in view. Gives the function that stops this. */
export function watchFile({ handle, diskChecksum }: FileLink, tell: (state: DiskState) => void): () => void {
  const watching = new AbortController();
  let seen: { stamp: string; state: DiskState } | undefined;

  const stateNow = async (): Promise<DiskState> => {
    const file = await handle.getFile();
    const stamp = `${file.lastModified} ${file.size}`;
    if (seen?.stamp !== stamp)
      seen = { stamp, state: checksumOf(await file.text()) === diskChecksum ? 'same' : 'changed' };
    return seen.state;
  };
  const look = async (): Promise<void> => {
    if (document.hidden) return;
    const state = await stateNow().catch((error: unknown) => (faultOf(error) === 'missing' ? 'missing' : 'unknown'));
    if (!watching.signal.aborted) tell(state);
  };

  const timer = setInterval(look, LOOK_EVERY_MS);
  document.addEventListener('visibilitychange', look, { signal: watching.signal });
  void look();
  return () => {
    clearInterval(timer);
    watching.abort();
  };
}
