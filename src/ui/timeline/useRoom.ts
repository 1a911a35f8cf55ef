import { useEffect, useState } from 'react';
import { shownPlan } from '../../editor/plans.ts';
import { scheduleOf } from '../../editor/schedule.ts';
import { useChrome, useEditor, useEditorState } from '../editorContext.ts';
import { shareRoom, type Claim, type Claims, type Room } from './room.ts';
import { useFigure } from './useFigures.ts';

const claim = (exists: boolean, isPinned: boolean): Claim => (!exists ? 'none' : isPinned ? 'asked' : 'spare');

/** What would like a share of the timeline's height, besides the waves. */
export function useClaims(): Claims {
  const hasPlan = useEditorState((state) => shownPlan(state) !== undefined);
  const hasEnemies = useFigure((editor) => scheduleOf(editor).seconds > 0);
  return {
    steps: claim(
      hasPlan,
      useChrome((chrome) => chrome.pinsSteps),
    ),
    chart: claim(
      hasEnemies,
      useChrome((chrome) => chrome.pinsChart),
    ),
    margins: useChrome((chrome) => chrome.showsDifficulty) && hasEnemies,
  };
}

export function useRoom(height: number, rows: number): Room {
  const editor = useEditor();
  // To pick a plan is to ask for its steps. They then stay, or a press on a clip would move that clip away.
  const isPlanning = useEditorState(({ selection, guestPlan }) => selection.kind === 'plan' || guestPlan !== null);
  useEffect(() => {
    if (isPlanning) editor.chrome.setState({ pinsSteps: true });
  }, [editor, isPlanning]);

  // Nor may rows change under a hand that drags one wave onto another.
  const isDragging = useEditorState(({ gesture }) => gesture !== null);
  const [settledRows, setSettledRows] = useState(rows);
  if (!isDragging && settledRows !== rows) setSettledRows(rows);
  return shareRoom(height, settledRows, useClaims());
}
