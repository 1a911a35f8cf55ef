import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { keepGame } from '../src/editor/playtest/keep.ts';
import { offeredPlans } from '../src/editor/playtest/offeredPlans.ts';
import { focusMap } from '../src/ui/keys/focus.ts';
import type { Session } from '../src/ui/session/Session.ts';
import { GameScreen } from './GameScreen.tsx';

function GameOfLevel({ session }: { session: Session }): ReactElement {
  const { editor } = session;
  const [{ level, plans }] = useState(() => ({ level: editor.settledLevel, plans: offeredPlans(editor) }));
  const leave = (): void => editor.chrome.setState({ playtesting: false });
  return (
    <GameScreen
      level={level}
      plans={plans}
      ref={session.game}
      onLeave={leave}
      onKeep={(game) => {
        keepGame(editor, level, game);
        leave();
      }}
    />
  );
}

/** The open level as a game, as it was when the game began. */
export function EditorGame({ session }: { session: Session }): ReactElement {
  const openings = useStore(session.editor.view, (view) => view.openings);
  useEffect(() => focusMap, []);
  return <GameOfLevel key={openings} session={session} />;
}
