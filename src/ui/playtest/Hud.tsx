import { ArrowLeft, CircleHelp, Coins, Flag, Heart, ListPlus, Milestone, Pause, Play, Rewind } from 'lucide';
import type { ReactElement } from 'react';
import { beginRewind, endRewind } from '../../editor/playtest/rewinding.ts';
import { GAME_SPEEDS } from '../../editor/playtest/Playtest.ts';
import { clockText, figure, levelName } from '../../level/wording.ts';
import { Icon } from '../primitives/Icon.tsx';
import { askToLeave, useGame } from './context.ts';
import './hud.css';
import { Control } from './Control.tsx';

function Standing(): ReactElement {
  const { playtest, level, game } = useGame();
  return (
    <div className="game-standing figures" role="group" aria-label="Standing">
      {/* Its key starts the flash again with each life that goes. */}
      <span key={game.lives} className="lives" data-hurt={game.lives < level.lives || undefined}>
        <Icon icon={Heart} size={18} />
        <b>{figure(game.shownLives)}</b> <small>{game.lives === 1 ? 'life' : 'lives'}</small>
      </span>
      <span className="gold">
        <Icon icon={Coins} size={18} />
        <b>{figure(game.gold)}</b> <small>gold</small>
      </span>
      <span className="reached">
        <Icon icon={Flag} size={18} />
        <small>wave</small>{' '}
        <b>
          {playtest.currentWave + 1}/{level.waves.length}
        </b>
      </span>
      <time className="muted">{clockText(Math.floor(game.time), 0)}</time>
    </div>
  );
}

function Pace(): ReactElement {
  const { playtest, paused, speed, rewinding, game } = useGame();
  const isStill = paused || rewinding !== undefined || game.result !== undefined;
  return (
    <div className="game-pace" role="group" aria-label="Pace">
      <Control
        look="icon"
        label="Rewind"
        icon={Rewind}
        keys="R"
        aria-pressed={rewinding !== undefined}
        onClick={() => (rewinding ? endRewind(playtest, false) : beginRewind(playtest))}
      />
      <Control
        look="icon"
        label={isStill ? 'Play' : 'Pause'}
        icon={isStill ? Play : Pause}
        keys="Space"
        disabled={rewinding !== undefined}
        onClick={() => playtest.togglePause()}
      />
      {GAME_SPEEDS.map((each) => (
        <Control
          key={each}
          look="quiet"
          label={`${each}×`}
          aria-pressed={each === speed}
          onClick={() => playtest.set({ speed: each })}
        />
      ))}
    </div>
  );
}

export function Hud(): ReactElement {
  const host = useGame();
  const { playtest, level, leave, keep } = host;
  return (
    <header className="game-hud">
      <div className="game-name">
        {leave && <Control look="quiet" label="Leave" icon={ArrowLeft} onClick={() => askToLeave(host)} />}
        <h1 className="clip-text">{levelName(level)}</h1>
      </div>
      <Standing />
      <Pace />
      <div className="game-extras">
        <Control
          look="quiet"
          label="Start from…"
          title="Start from a wave"
          icon={Milestone}
          onClick={() => playtest.set({ dialog: 'newGame' })}
        />
        {keep && (
          <Control
            label="Keep as a plan"
            title="Keep as a plan"
            icon={ListPlus}
            disabled={!playtest.mayKeep}
            onClick={keep}
          />
        )}
        <Control
          look="icon"
          label="How to play"
          icon={CircleHelp}
          keys="?"
          onClick={() => playtest.set({ dialog: 'help' })}
        />
      </div>
    </header>
  );
}
