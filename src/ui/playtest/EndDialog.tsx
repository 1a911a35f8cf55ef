import { Hourglass, ListPlus, Rewind, RotateCcw, ShieldCheck, ShieldX, Star } from 'lucide';
import type { ReactElement } from 'react';
import { beginRewind } from '../../editor/playtest/rewinding.ts';
import { endingOf } from '../../editor/playtest/commentary.ts';
import { Game } from '../../editor/playtest/Game.ts';
import { clockText, counted, figure, nameOf } from '../../level/wording.ts';
import { Icon } from '../primitives/Icon.tsx';
import { useGame } from './context.ts';
import { GameDialog } from './GameDialog.tsx';
import { Control } from './Control.tsx';
import { WaveResults } from './WaveTrack.tsx';

const MARKS = { won: ShieldCheck, lost: ShieldX, cut: Hourglass };
/** For each star, the share of the lives that must be left. */
const STARS = [0, 0.5, 0.9];

function Stars({ share }: { share: number }): ReactElement {
  const earned = STARS.filter((least) => share >= least).length;
  return (
    <span className="game-mark stars" role="img" aria-label={`${earned} of ${STARS.length} stars`}>
      {STARS.map((least) => (
        <span key={least} data-earned={share >= least || undefined}>
          <Icon icon={Star} size={46} />
        </span>
      ))}
    </span>
  );
}

export function EndDialog(): ReactElement {
  const { playtest, level, game, keep, leave } = useGame();
  const { title, text } = endingOf(playtest);
  const result = game.result!;
  const [best] = game.allTowers.toSorted((a, b) => b.damage - a.damage);
  const bestType = best && best.damage > 0 && playtest.typeOf(best);
  const figures = {
    Lives: figure(game.shownLives),
    Gold: figure(game.gold),
    Kills: game.allTowers.reduce((sum, { kills }) => sum + kills, 0),
    Time: clockText(Math.floor(game.time), 0),
  };
  const isWon = result === 'won';
  const mayKeep = keep && playtest.mayKeep;
  const buttons = (
    <>
      <Control look={isWon ? 'plain' : 'primary'} label="Rewind" icon={Rewind} onClick={() => beginRewind(playtest)} />
      <Control
        look={isWon ? 'primary' : 'plain'}
        label="Play again"
        icon={RotateCcw}
        onClick={() => playtest.playAgain()}
      />
      {mayKeep && <Control label="Keep as a plan" icon={ListPlus} onClick={keep} />}
      <span className="break" />
      {!game.hasRunOut && <Control look="quiet" label="Play on" onClick={() => playtest.playOn()} />}
      {playtest.isLateStart && (
        <Control look="quiet" label="Play from wave 1" onClick={() => playtest.begin(new Game(playtest.setup), 0)} />
      )}
      <Control look="quiet" label="Look at the map" onClick={() => playtest.set({ dialog: undefined })} />
      {leave && <Control look="quiet" label="Leave" onClick={leave} />}
    </>
  );
  const mark =
    isWon && !playtest.isLateStart ? (
      <Stars share={game.lives / level.lives} />
    ) : (
      <span className={`game-mark ${result}`}>
        <Icon icon={MARKS[result]} size={34} />
      </span>
    );
  return (
    <GameDialog
      interrupts
      title={title}
      mark={mark}
      buttons={buttons}
      onClose={() => playtest.set({ dialog: undefined })}
    >
      <p className="muted">{text}</p>
      <dl className="game-score">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {level.waves.length > 1 && <WaveResults />}
      {bestType && (
        <p className="note">
          {playtest.isLateStart ? 'The' : 'Your'} best tower was {nameOf(bestType)}, with {figure(best.damage, 0)}{' '}
          damage and {counted(best.kills, 'kill')}.
        </p>
      )}
    </GameDialog>
  );
}
