import { clockText, counted, figure, nameOf } from '../../level/wording.ts';
import type { Playtest } from './Playtest.ts';

// What a player is told during a game, and at its end.

/** What to do next. */
export function adviceFor({ state, selectedTower, hasRoom }: Playtest): string {
  const { game, waitsAt, paused, heldType, place, device, beginning } = state;
  if (game.result) return 'The game is over.';
  if (place && !selectedTower) {
    if (!heldType) return 'Choose a tower to build here.';
    return `${device === 'touch' ? 'Tap again' : 'Press Enter'} to build ${nameOf(heldType)}.`;
  }
  if (heldType && !selectedTower) return `Choose a place for ${nameOf(heldType)}.`;
  if (waitsAt && beginning.planName)
    return `You take over the towers of the plan “${beginning.planName}”. Press Start when you are ready.`;
  if (waitsAt !== undefined)
    return hasRoom ? 'Build your towers, then press Start.' : 'Press Start when you are ready.';
  if (!paused) return '';
  return hasRoom ? 'Paused. You can still build.' : 'Paused.';
}

/** Of a game that is over. */
export function endingOf({ level, setup, isLateStart, state }: Playtest): { title: string; text: string } {
  const { game, beginning, takeover } = state;
  const { loss, cut, result, lives } = game;
  if (loss && takeover.lives <= 0) {
    const lost = takeover.lives - lives;
    return {
      title: `${lost > 0 ? counted(lost, 'life', 'lives') : 'No life'} lost from wave ${takeover.wave + 1} on`,
      text: `The level was lost in wave ${loss.wave + 1}, before you took over.`,
    };
  }
  if (loss) {
    const time = clockText(Math.floor(loss.time), 0);
    const culprit = `The last life went to ${nameOf(level.enemies[loss.type]!)}`;
    return setup.model.groups.some(({ count }) => count === Infinity)
      ? { title: `You held out for ${time}`, text: `${culprit} in wave ${loss.wave + 1}.` }
      : { title: `Lost in wave ${loss.wave + 1}`, text: `${culprit} at ${time}.` };
  }
  if (result === 'cut') return { title: 'The game stops here', text: `It has reached ${cut!.limit}.` };
  if (isLateStart) {
    const whose = beginning.planName ? ` with the towers of the plan “${beginning.planName}”` : '';
    const lost = takeover.lives - lives;
    return {
      title: `Held from wave ${takeover.wave + 1} on`,
      text: `You took over${whose} and lost ${lost > 0 ? counted(lost, 'life', 'lives') : 'no life'}. To win the level, play from wave 1.`,
    };
  }
  if (lives >= level.lives) return { title: 'You won', text: 'Not one life was lost.' };
  const whole = counted(level.lives, 'life', 'lives');
  return { title: 'You won', text: `You kept ${figure(lives)} of your ${whole}.` };
}
