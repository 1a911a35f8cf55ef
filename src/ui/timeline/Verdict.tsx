import type { ReactElement } from 'react';
import { firstTime, standingAt } from '../../balance/history.ts';
import { findingOf } from '../../balance/verdict.ts';
import { scrubTo } from '../../editor/playback.ts';
import { isDefended, playedPlan } from '../../editor/plans.ts';
import { nameOf } from '../../level/wording.ts';
import { useEditor, useEditorState, useLevel } from '../editorContext.ts';
import { VERDICT_ICONS } from '../plans/parts.tsx';
import { Button } from '../primitives/Button.tsx';
import { useBattle } from './useFigures.ts';

/** How long before a leak to show, so that the enemy is still on the map. */
const LEAD_SECONDS = 1;

/** Whether the towers and the plan hold, without playing to the end. A click goes to the next leak. */
export function Verdict(): ReactElement | null {
  const editor = useEditor();
  const { value: battle, stale } = useBattle();
  const level = useLevel();
  const defended = useEditorState(isDefended);
  const plan = useEditorState(playedPlan);
  if (!battle || !defended) return null;
  const { look, title, cause, leaked } = findingOf(level, battle);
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
      icon={VERDICT_ICONS[look]}
      label={title}
      tip={`${plan ? `${nameOf(plan)}: ` : ''}${cause}${leaked > 0 ? ' Click to go to the next leak.' : ''}`}
      tipSide="top"
      onClick={goToLeak}
    />
  );
}
