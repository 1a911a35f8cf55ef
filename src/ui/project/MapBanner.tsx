import { RefreshCw } from 'lucide';
import { useEffect, useState, useSyncExternalStore, type ReactElement } from 'react';
import { mapOf } from '../../level/project/maps.ts';
import type { RememberedMap } from '../../level/project/schema.ts';
import { newKey } from '../../storage/newKey.ts';
import { readSetting, writeSetting } from '../../storage/settings.ts';
import { Button } from '../primitives/Button.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { useSaveState, useSession } from '../session/context.ts';
import type { Session } from '../session/Session.ts';
import { useProjectState } from './useProject.ts';

function onVisibility(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** A map that is broken or half written would change nothing, and nor would a save that is about another level. */
async function wouldChange({ editor, project }: Session, path: string, signal: AbortSignal): Promise<boolean> {
  const map = await project!.maps.fetch(path);
  if (!map) return false;
  const source = { key: newKey(), file: map.file, companions: map.companions, part: undefined };
  const preview = await editor.host.runJob('previewUpdate', [source, editor.settledLevel, {}], signal, () => {});
  return 'changes' in preview && preview.changes.length > 0;
}

/** Tells after each save of the map its checksum, if it has news for the level. Ends only by rejecting. */
async function follow(
  session: Session,
  { file, checksum: taken }: Omit<RememberedMap, 'level'>,
  tell: (checksum: string | undefined) => void,
  signal: AbortSignal,
): Promise<never> {
  for (let checksum = taken; ;) {
    checksum = await session.project!.maps.change(file, checksum, signal);
    const hasNews = checksum !== taken && (await wouldChange(session, file, signal));
    signal.throwIfAborted();
    tell(hasNews ? checksum : undefined);
  }
}

function Offer({ level, file, checksum }: RememberedMap): ReactElement | null {
  const session = useSession();
  const setting = `map:${location.pathname}${level}`;
  const [news, setNews] = useState<string>();
  const [dismissed, setDismissed] = useState(() => readSetting(setting, 'sessionStorage'));
  // A hidden tab does not ask, and one that has lost the server asks again when that is back.
  const isVisible = useSyncExternalStore(onVisibility, () => !document.hidden);
  const isAway = useProjectState(({ failure }) => failure?.isServerAway ?? false);
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    if (!isVisible || isAway) return undefined;
    const stop = new AbortController();
    let retry: ReturnType<typeof setTimeout> | undefined;
    follow(session, { file, checksum }, setNews, stop.signal).catch(() => {
      if (!stop.signal.aborted) retry = setTimeout(() => setFailures(failures + 1), 1000 * 2 ** Math.min(failures, 4));
    });
    return () => {
      stop.abort();
      clearTimeout(retry);
    };
  }, [session, file, checksum, isVisible, isAway, failures]);

  if (news === undefined || news === dismissed) return null;
  const dismiss = (): void => {
    writeSetting(setting, news, 'sessionStorage');
    setDismissed(news);
  };
  return (
    <div className="banner" role="status">
      <Icon icon={RefreshCw} />
      <span className="spacer">This level’s map, {file}, has changed.</span>
      <Button label="Not now" look="quiet" onClick={dismiss} />
      <Button label="Update from map…" onClick={() => session.editor.showDialog({ kind: 'update', companions: [] })} />
    </div>
  );
}

/** Offers the update when the open level's map has changed. */
export function MapBanner(): ReactElement | null {
  const { id: level } = useSaveState();
  const map = useProjectState(({ copy }) => mapOf(copy.project.value, level));
  return map ? <Offer key={`${level} ${map.file} ${map.checksum}`} {...map} /> : null;
}
