import { ListPlus } from 'lucide';
import type { ReactElement } from 'react';
import { shownKeys } from '../keys/keyNames.ts';
import { useGame } from './context.ts';
import { EndDialog } from './EndDialog.tsx';
import { GameDialog } from './GameDialog.tsx';
import { GAME_KEYS } from './gameKeys.ts';
import { NewGameDialog } from './NewGameDialog.tsx';
import { Control } from './Control.tsx';
import { ReadyMadeDialog } from './ReadyMadeDialog.tsx';

function BriefingDialog(): ReactElement {
  const { playtest, leave } = useGame();
  const [first, ...others] = playtest.remarks;
  const close = (): void => playtest.set({ dialog: playtest.afterBriefing });
  const buttons = (
    <>
      {leave && <Control look="quiet" label="Leave" onClick={leave} />}
      <Control look="primary" label="Play anyway" onClick={close} />
    </>
  );
  return (
    <GameDialog title={first!.title} buttons={buttons} onClose={close}>
      <p>{first!.text}</p>
      {others.map(({ title, text }) => (
        <p key={title}>
          <b>{title}.</b> {text}
        </p>
      ))}
    </GameDialog>
  );
}

function LeaveDialog(): ReactElement {
  const { playtest, keep } = useGame();
  const close = (): void => playtest.answerLeaving(false);
  const mayKeep = keep && playtest.mayKeep;
  const keepAndLeave = (): void => {
    keep?.();
    playtest.answerLeaving(true);
  };
  const buttons = (
    <>
      <Control look="quiet" label="Stay" onClick={close} />
      <Control label="Leave" onClick={() => playtest.answerLeaving(true)} />
      {mayKeep && <Control look="primary" label="Keep as a plan" icon={ListPlus} onClick={keepAndLeave} />}
    </>
  );
  return (
    <GameDialog title="Leave this game?" buttons={buttons} onClose={close}>
      <p className="muted">{mayKeep ? 'It is gone unless you keep it as a plan.' : 'It cannot be taken up again.'}</p>
    </GameDialog>
  );
}

const KEYS = GAME_KEYS.map(({ does, keys, shown }) => [does, shown ?? keys.map(shownKeys).join('  ')]);
const GESTURES = [
  ['See a tower’s range', 'Tap its type, then a place'],
  ['Build it', 'Tap the place again'],
  ['Put it down', 'Tap its type again'],
  ['Upgrade or sell', 'Tap a tower on the map'],
  ['Zoom and pan', 'Pinch and drag'],
];

function HelpDialog(): ReactElement {
  const { playtest } = useGame();
  const close = (): void => playtest.set({ dialog: undefined });
  return (
    <GameDialog title="How to play" buttons={<Control look="primary" label="Close" onClick={close} />} onClose={close}>
      <p>
        Each enemy that reaches an exit costs lives, and each kill earns gold. Choose a tower, then a place for it. You
        can build while the game is paused.
      </p>
      <dl className="game-keys">
        {(matchMedia('(pointer: coarse)').matches ? GESTURES : KEYS).map(([does, how]) => (
          <div key={does}>
            <dt>{does}</dt>
            <dd>{how}</dd>
          </div>
        ))}
      </dl>
    </GameDialog>
  );
}

const DIALOGS = {
  briefing: BriefingDialog,
  readyMade: ReadyMadeDialog,
  end: EndDialog,
  leave: LeaveDialog,
  newGame: NewGameDialog,
  help: HelpDialog,
};

export function OpenGameDialog(): ReactElement | null {
  const { dialog } = useGame();
  const Shown = dialog && DIALOGS[dialog];
  return Shown ? <Shown /> : null;
}
