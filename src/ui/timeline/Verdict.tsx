import { ShieldAlert, ShieldCheck, ShieldQuestionMark, ShieldX } from 'lucide';
import type { ReactElement } from 'react';
import { firstTime, standingAt } from '../../balance/history.ts';
import { scrubTo } from '../../editor/playback.ts';
import { idleGroupsOf, verdictOf, verdictText } from '../../balance/verdict.ts';
import { useEditor, useEditorState, useLevel } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { useBattle } from './useFigures.ts';

/** How long before a leak to show, so that the enemy is still on the map. */
const LEAD_SECONDS = 1;
const ICONS = { overspent: ShieldAlert, lost: ShieldX, unfinished: ShieldQuestionMark, holds: ShieldCheck };

/** Whether the test towers hold, without playing to the end. A click goes to the next leak. */
export function Verdict(): ReactElement | null {
  const editor = useEditor();
  const { value: battle, stale } = useBattle();
  const level = useLevel();
  const defended = useEditorState((state) => state.towersOn && state.level.towers.length > 0);
  if (!battle || !defended) return null;
  const { leaked } = standingAt(battle, Infinity);
  const { result } = verdictOf(level, battle);
  const look = result === 'holds' && idleGroupsOf(level) > 0 ? 'unfinished' : result;
  const { title, cause } = verdictText(level, battle);
  const goToLeak = (): void => {
    if (leaked === 0) return editor.notify(look === 'holds' ? 'No enemy gets through.' : cause);
    const passed = standingAt(battle, editor.clock.getState().time + LEAD_SECONDS + 0.05).leaked % leaked;
    scrubTo(editor, firstTime(battle, (standing) => standing.leaked > passed) - LEAD_SECONDS);
  };
  return (
    <Button
      look="quiet"
      className={`verdict ${look}`}
      data-stale={stale || undefined}
      icon={ICONS[look]}
      label={title}
      tip={leaked > 0 ? `${cause} Click to go to the next leak.` : cause}
      tipSide="top"
      onClick={goToLeak}
    />
  );
}
