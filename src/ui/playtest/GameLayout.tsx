import { CircleAlert, Maximize, Undo2 } from 'lucide';
import { useLayoutEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Remark } from '../../editor/playtest/briefing.ts';
import { adviceFor } from '../../editor/playtest/commentary.ts';
import { figure, nameOf } from '../../level/wording.ts';
import { Icon } from '../primitives/Icon.tsx';
import '../primitives/primitives.css';
import { GameContext, useGame, type GameHost } from './context.ts';
import { Details } from './Details.tsx';
import { OpenGameDialog } from './dialogs.tsx';
import './game.css';
import './board.css';
import './side.css';
import { GameDialog } from './GameDialog.tsx';
import './gameDialogs.css';
import { attachGameKeys } from './gameKeys.ts';
import { Hud } from './Hud.tsx';
import { NextWave } from './NextWave.tsx';
import { Control } from './Control.tsx';
import { RewindBar } from './RewindBar.tsx';
import { createSecondTapGuard } from './secondTap.ts';
import { Shop } from './Shop.tsx';
import { WaveTrack } from './WaveTrack.tsx';

/** What the last command did, or else what to do next. */
function Hint(): ReactElement {
  const { playtest, message, place } = useGame();
  const tower = playtest.selectedTower;
  const type = tower && playtest.typeOf(tower);
  return (
    <p id="game-hint" className="game-hint" role="status" data-refusal={message?.isRefusal || undefined}>
      {message?.isRefusal && <Icon icon={CircleAlert} />}
      {message?.text ?? adviceFor(playtest)}
      {place && (
        <span className="unseen">{` ${type ? nameOf(type) : 'No tower'} at ${figure(place.x)}, ${figure(place.y)}.`}</span>
      )}
    </p>
  );
}

function Board({ children }: { children: ReactNode }): ReactElement {
  const { playtest, viewer, rewinding, replaced, game, level } = useGame();
  const fitted = useStore(viewer.store, (state) => state.fitted);
  return (
    <>
      <main className="game-board">
        <WaveTrack />
        {children}
        {/* Its key starts the flash again with each life that goes. */}
        {game.lives < level.lives && <div key={game.lives} className="game-alarm" hidden={rewinding !== undefined} />}
        {!fitted && <Control className="game-fit" label="Whole map" icon={Maximize} onClick={() => viewer.fit()} />}
        <div className="game-foot">
          {rewinding ? <RewindBar {...rewinding} /> : <Hint />}
          {replaced && !playtest.hasProgress && (
            <Control look="quiet" label="Back to the last game" icon={Undo2} onClick={() => playtest.bringBack()} />
          )}
        </div>
      </main>
      <aside className="game-side" aria-label="Towers and waves" inert={rewinding !== undefined}>
        <Shop />
        <Details />
        <NextWave />
      </aside>
    </>
  );
}

/** The whole screen around a game's map. */
export function GameLayout({ host, children }: { host: GameHost; children: ReactNode }): ReactElement {
  useLayoutEffect(() => attachGameKeys(host), [host]);
  const [ignoreSecondTap] = useState(createSecondTapGuard);
  return (
    <GameContext value={host}>
      <div className="game" onClickCapture={ignoreSecondTap}>
        <Hud />
        <Board>{children}</Board>
        <OpenGameDialog />
      </div>
    </GameContext>
  );
}

export function Unplayable({ remark, onLeave }: { remark: Remark; onLeave: (() => void) | undefined }): ReactElement {
  return (
    <main className="game">
      <GameDialog
        title={remark.title}
        onClose={onLeave}
        buttons={onLeave && <Control look="primary" label="Leave" onClick={onLeave} />}
      >
        <p>{remark.text}</p>
      </GameDialog>
    </main>
  );
}
