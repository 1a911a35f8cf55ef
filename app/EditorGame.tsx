import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Editor } from '../src/editor/Editor.ts';
import { selectedPlan } from '../src/editor/plans.ts';
import { keepGame } from '../src/editor/playtest/keep.ts';
import { focusMap } from '../src/ui/keys/focus.ts';
import { GameScreen } from './GameScreen.tsx';

function GameOfLevel({ editor }: { editor: Editor }): ReactElement {
  const [{ level, plan }] = useState(() => ({ level: editor.settledLevel, plan: selectedPlan(editor.state) }));
  const leave = (): void => editor.chrome.setState({ playtesting: false });
  return (
    <GameScreen
      level={level}
      plan={plan?.id ?? null}
      onLeave={leave}
      onKeep={(game) => {
        keepGame(editor, level, game);
        leave();
      }}
    />
  );
}

/** The open level as a game, as it was when the game began. */
export function EditorGame({ editor }: { editor: Editor }): ReactElement {
  const openings = useStore(editor.view, (view) => view.openings);
  useEffect(() => focusMap, []);
  return <GameOfLevel key={openings} editor={editor} />;
}
