import type { ReactElement } from 'react';
import { watchedEnemy, watchedNow } from '../../editor/watched.ts';
import { counted, figure } from '../../level/wording.ts';
import { useEditor, useEditorState } from '../editorContext.ts';
import { Note, Section } from '../primitives/Section.tsx';
import { useBattle, useTime } from '../timeline/useFigures.ts';
import { Facts } from './Facts.tsx';

function WatchedFacts(): ReactElement {
  const time = useTime();
  const { stale } = useBattle();
  const enemy = watchedNow(useEditor());
  if (!enemy) return <Note>Not on the map at this time.</Note>;
  const inSeconds = (seconds: number): string => (Number.isFinite(seconds) ? `${figure(seconds)} s` : 'never');
  const facts = {
    'Health left': `${figure(enemy.health)} of ${figure(enemy.fullHealth)}`,
    'To the next waypoint': counted(enemy.distanceToNext, 'cell'),
    'To the exit': inSeconds(enemy.timeToExit),
    ...(Number.isFinite(enemy.diesAt) && { 'Dies in': inSeconds(enemy.diesAt - time) }),
  };
  return <Facts facts={facts} stale={stale} />;
}

/** The enemy that was clicked on the map. */
export function WatchedEnemy(): ReactElement | null {
  const watched = useEditorState(watchedEnemy);
  return (
    watched && (
      <Section title={`Enemy ${watched.index + 1} of this group`}>
        <WatchedFacts />
      </Section>
    )
  );
}
