import { momentsOf } from './moments.ts';
import { NOTHING_CHOSEN, startingPointOf, type Playtest } from './Playtest.ts';

/** Shows an earlier moment: after a loss the start of the wave that did it. Nothing is lost until `endRewind`. */
export function beginRewind(playtest: Playtest): void {
  const { game, takeover } = playtest.state;
  const moments = momentsOf(game);
  if (moments.length === 0) return playtest.refuse('There is nothing to rewind yet.');
  const worst = Math.max(game.loss?.wave ?? 0, takeover.wave);
  const fatal = game.result === 'lost' ? moments.findIndex(({ wave }) => wave === worst) : -1;
  playtest.set({
    ...NOTHING_CHOSEN,
    dialog: undefined,
    message: undefined,
    rewinding: { from: game, moments, index: 0 },
  });
  showMoment(playtest, fatal < 0 ? moments.length - 1 : fatal);
}

export function showMoment(playtest: Playtest, index: number): void {
  const { rewinding } = playtest.state;
  const moment = rewinding?.moments[index];
  if (rewinding && moment) playtest.set({ game: rewinding.from.rewoundTo(moment), rewinding: { ...rewinding, index } });
}

/** Takes the game up at the moment shown, or goes back to where it was. Either way it is paused. */
export function endRewind(playtest: Playtest, isTaken: boolean): void {
  const { game, rewinding, waitsAt, takeover } = playtest.state;
  if (!rewinding) return;
  const stays = waitsAt !== undefined && game.tick === rewinding.from.tick;
  const taken = {
    waitsAt: stays ? waitsAt : game.tick === 0 ? 0 : undefined,
    takeover: game.tick < takeover.tick ? startingPointOf(game, playtest.currentWave) : takeover,
  };
  playtest.set({ rewinding: undefined, paused: true, ...(isTaken ? taken : { game: rewinding.from }) });
  playtest.publish();
}
