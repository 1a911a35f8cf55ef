import { Check } from 'lucide';
import { Toolbar } from 'radix-ui';
import { useEffect, useId, useState, type ReactElement, type ReactNode } from 'react';
import type { Game } from '../../editor/playtest/Game.ts';
import type { Playtest } from '../../editor/playtest/Playtest.ts';
import { clamp } from '../../level/geometry.ts';
import { counted, figure, waveName } from '../../level/wording.ts';
import { Icon } from '../primitives/Icon.tsx';
import { useGame } from './context.ts';
import { WaveEnemies } from './WaveEnemies.tsx';
import './waveTrack.css';

/** Of a level with more, those around the current one. */
const MOST_SHOWN = 15;
const STAGE_WORDS = { ahead: 'to come', fought: 'under way', cleared: 'cleared' };

function stageOf({ waves }: Game, wave: number): keyof typeof STAGE_WORDS {
  if (wave >= waves.started) return 'ahead';
  return waves.left[wave]! > 0 ? 'fought' : 'cleared';
}

interface Chip {
  wave: number;
  props: { 'aria-label': string; 'data-stage': string; 'data-lost': true | undefined; children: ReactNode };
}

/** A chip for each wave, with the lives that it has taken. */
function chipsOf({ level, state: { game }, currentWave }: Playtest): Chip[] {
  const first = clamp(currentWave - (MOST_SHOWN >> 1), 0, Math.max(0, level.waves.length - MOST_SHOWN));
  return level.waves.slice(first, first + MOST_SHOWN).map((data, i) => {
    const wave = first + i;
    const [stage, lost] = [stageOf(game, wave), game.livesLost[wave]!];
    const cost = lost > 0 ? `, took ${counted(lost, 'life', 'lives')}` : '';
    const props = {
      'aria-label': `${waveName(level, data)}: ${STAGE_WORDS[stage]}${cost}`,
      'data-stage': stage,
      'data-lost': lost > 0 || undefined,
      children: lost > 0 ? `−${figure(lost)}` : stage === 'cleared' ? <Icon icon={Check} size={13} /> : wave + 1,
    };
    return { wave, props };
  });
}

export function WaveResults(): ReactElement {
  return (
    <ul className="game-waves figures" aria-label="Waves">
      {chipsOf(useGame().playtest).map(({ wave, props }) => (
        <li key={wave} title={props['aria-label']} {...props} />
      ))}
    </ul>
  );
}

/** The chip that is pointed at, tapped or focused shows its wave's enemies. */
function WaveChips(): ReactElement {
  const chips = chipsOf(useGame().playtest);
  const [shownWave, show] = useState<number>();
  const shown = chips.find(({ wave }) => wave === shownWave);
  const cardId = useId();
  const hide = (): void => show(undefined);
  // A finger leaves a chip as soon as it lifts, so its card stays until the next press.
  useEffect(() => {
    const hideOnPress = (): void => show(undefined);
    window.addEventListener('pointerdown', hideOnPress, true);
    return () => window.removeEventListener('pointerdown', hideOnPress, true);
  }, []);
  return (
    <>
      <Toolbar.Root className="game-waves figures" aria-label="Waves" onBlur={hide}>
        {chips.map(({ wave, props }) => (
          <Toolbar.Button
            key={wave}
            {...props}
            aria-describedby={wave === shownWave ? cardId : undefined}
            onPointerEnter={() => show(wave)}
            onPointerDown={() => show(wave)}
            onPointerLeave={({ pointerType }) => pointerType !== 'touch' && hide()}
            onFocus={() => show(wave)}
            // The focus stays on the map, and the keys with it.
            onMouseDown={(event) => event.preventDefault()}
          />
        ))}
      </Toolbar.Root>
      {shown && (
        <div id={cardId} className="game-wave-card" role="tooltip">
          <b>{shown.props['aria-label']}</b>
          <WaveEnemies wave={shown.wave} />
        </div>
      )}
    </>
  );
}

/** Above the map: which wave this is, how much is left of it, and how the others went. */
export function WaveTrack(): ReactElement {
  const { playtest, level, game } = useGame();
  const index = playtest.currentWave;
  const { left, started } = game.waves;
  const enemies = left.slice(0, started).reduce((sum, each) => sum + each, 0);
  const rest = enemies === Infinity ? 'endless' : enemies > 0 ? `${figure(enemies)} to beat` : 'cleared';
  return (
    <div className="game-track">
      <h2 key={index} className="clip-text" aria-live="polite">
        {waveName(level, level.waves[index]!)}
      </h2>
      <span className="muted figures">{index < started && rest}</span>
      <WaveChips />
    </div>
  );
}
