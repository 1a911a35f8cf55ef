import { ShieldCheck, ShieldX } from 'lucide';
import type { ReactElement } from 'react';
import { firstTime, standingAt } from '../../balance/history.ts';
import { scrubTo } from '../../editor/playback.ts';
import { LIMITS } from '../../level/limits.ts';
import { figure } from '../../level/wording.ts';
import { useEditor, useEditorState } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { useBattle } from './useFigures.ts';

/** How long before a leak to show, so that the enemy is still on the map. */
const LEAD_SECONDS = 1;

/** Whether the test towers hold, without playing to the end. A click goes to the next leak. */
export function Verdict(): ReactElement | null {
  const editor = useEditor();
  const { value: battle, stale } = useBattle();
  const defended = useEditorState((state) => state.towersOn && state.level.towers.length > 0);
  if (!battle || !defended) return null;
  const { lives, leaked } = standingAt(battle, LIMITS.timelineSeconds);
  const lostAt = lives > 0 || leaked === 0 ? undefined : firstTime(battle, (standing) => standing.lives <= 0);
  const label =
    lostAt === undefined
      ? `Holds with ${figure(lives)}`
      : `Lost in wave ${battle.waves.findLastIndex(({ start }) => start <= Math.max(0, lostAt) + 1e-6) + 1}`;
  const goToLeak = (): void => {
    if (leaked === 0) return editor.notify('No enemy gets through.');
    const passed = standingAt(battle, editor.clock.getState().time + LEAD_SECONDS + 0.05).leaked % leaked;
    scrubTo(editor, firstTime(battle, (standing) => standing.leaked > passed) - LEAD_SECONDS);
  };
  return (
    <Button
      look="quiet"
      className={lostAt === undefined ? 'verdict' : 'verdict lost'}
      data-stale={stale || undefined}
      icon={lostAt === undefined ? ShieldCheck : ShieldX}
      label={label}
      tip={`${figure(lives)} lives at the end. Click to go to the next leak.`}
      tipSide="top"
      onClick={goToLeak}
    />
  );
}
