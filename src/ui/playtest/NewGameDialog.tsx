import { useMemo, useState, type ReactElement } from 'react';
import type { Game } from '../../editor/playtest/Game.ts';
import { gameFromWave } from '../../editor/playtest/laterWave.ts';
import { counted, figure, nameOf } from '../../level/wording.ts';
import { useGame } from './context.ts';
import { GameDialog } from './GameDialog.tsx';
import { Control } from './parts.tsx';

function outlookOf(game: Game): string {
  const standing = `You start with ${counted(game.lives, 'life', 'lives')}, ${figure(game.gold)} gold and ${counted(game.towers().length, 'tower')}.`;
  return game.loss ? `${standing} The level is lost in wave ${game.loss.wave + 1}, and play goes on.` : standing;
}

export function NewGameDialog(): ReactElement {
  const { playtest, level, firstPlan } = useGame();
  const { plans = [] } = level;
  const [wave, setWave] = useState(playtest.currentWave);
  const [index, setIndex] = useState(plans.findIndex(({ id }) => id === firstPlan));
  const plan = plans[index];
  const game = useMemo(() => gameFromWave(playtest.setup, wave, plan?.steps ?? []), [playtest, wave, plan]);
  const close = (): void => playtest.set({ dialog: undefined });
  const buttons = (
    <>
      <Control look="quiet" label="Cancel" onClick={close} />
      <Control
        look="primary"
        label="New game"
        disabled={typeof game === 'string'}
        onClick={() => typeof game !== 'string' && playtest.begin(game, wave)}
      />
    </>
  );
  return (
    <GameDialog title="Start from a wave" buttons={buttons} onClose={close}>
      <label className="game-field">
        <span>Wave</span>
        <select value={wave} onChange={({ target }) => setWave(Number(target.value))}>
          {level.waves.map(({ name }, i) => (
            <option key={i} value={i}>
              {name ? `${i + 1}. ${name}` : `Wave ${i + 1}`}
            </option>
          ))}
        </select>
      </label>
      {plans.length > 0 && (
        <label className="game-field">
          <span>Built by then</span>
          <select value={index} disabled={wave === 0} onChange={({ target }) => setIndex(Number(target.value))}>
            {plans.map((each, i) => (
              <option key={i} value={i}>
                {nameOf(each)}
              </option>
            ))}
            <option value={-1}>The starting towers alone</option>
          </select>
        </label>
      )}
      <p role="status">{typeof game === 'string' ? game : outlookOf(game)}</p>
      {plans.length === 0 && wave > 0 && (
        <p className="note">The level has no plan, so nothing is built in the earlier waves.</p>
      )}
      {playtest.hasStakes && <p className="note">It takes the place of the game that you are playing.</p>}
    </GameDialog>
  );
}
