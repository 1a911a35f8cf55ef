import { useMemo, useState, type ReactElement } from 'react';
import type { Game } from '../../editor/playtest/Game.ts';
import { startWith, suggestedStart } from '../../editor/playtest/laterWave.ts';
import type { Plan } from '../../level/schema.ts';
import { counted, figure, nameOf } from '../../level/wording.ts';
import { useGame } from './context.ts';
import { GameDialog } from './GameDialog.tsx';
import { Control } from './Control.tsx';

function outlookOf(game: Game): string {
  const means = `${figure(game.gold)} gold and ${counted(game.towers().length, 'tower')}`;
  return game.loss
    ? `The level is lost by then, in wave ${game.loss.wave + 1}. You can play on with ${means}, and see how many more lives go.`
    : `You start with ${counted(game.lives, 'life', 'lives')}, ${means}.`;
}

export function NewGameDialog(): ReactElement {
  const { playtest, level, offered, rewinding, game: shown } = useGame();
  const [plans] = useState((): readonly Plan[] => {
    const steps = (rewinding?.from ?? shown).steps();
    return playtest.hasProgress && steps.length > 0
      ? [...offered.all, { id: '', name: 'Your moves in this game', steps }]
      : offered.all;
  });
  const [wave, setWave] = useState(playtest.currentWave);
  const [chosen, setChosen] = useState<number>();
  const { setup } = playtest;
  const { preferred } = offered;
  const { plan, game } = useMemo(
    () =>
      chosen === undefined
        ? suggestedStart(setup, wave, { all: plans, preferred })
        : startWith(setup, wave, plans[chosen]),
    [setup, wave, plans, preferred, chosen],
  );
  const isLost = typeof game !== 'string' && game.loss !== undefined;
  // The player's own moves are a plan with no id.
  const planName = plan?.id && typeof game !== 'string' && game.moves.length > 0 ? nameOf(plan) : undefined;
  const close = (): void => playtest.set({ dialog: undefined });
  const buttons = (
    <>
      <Control look="quiet" label="Cancel" onClick={close} />
      <Control
        look={isLost ? 'plain' : 'primary'}
        label={isLost ? 'Play on from there' : 'New game'}
        disabled={typeof game === 'string'}
        onClick={() => typeof game !== 'string' && playtest.begin(game, wave, planName)}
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
          <select
            value={plan ? plans.indexOf(plan) : -1}
            disabled={wave === 0}
            onChange={({ target }) => setChosen(Number(target.value))}
          >
            {plans.map((each, i) => (
              <option key={i} value={i}>
                {nameOf(each)}
              </option>
            ))}
            <option value={-1}>The starting towers alone</option>
          </select>
        </label>
      )}
      <p role="status" data-refusal={isLost || undefined}>
        {typeof game === 'string' ? game : outlookOf(game)}
      </p>
      {wave > 0 && (
        <p className="note">
          {planName && `The plan “${planName}” plays the earlier waves for you. `}A late start earns no stars.
        </p>
      )}
      {plans.length === 0 && wave > 0 && (
        <p className="note">
          The level has no plan, so nothing is built in the earlier waves. Once you have played those, your own moves
          are offered here.
        </p>
      )}
      {playtest.hasProgress && <p className="note">It takes the place of the game that you are playing.</p>}
    </GameDialog>
  );
}
