import { samePlace, type Point } from '../../level/geometry.ts';
import { upgradesFrom } from '../../level/planTowers.ts';
import type { TowerType } from '../../level/schema.ts';
import { nameOf } from '../../level/wording.ts';
import { towerAt } from './places.ts';
import { NOTHING_CHOSEN, type Device, type Playtest } from './Playtest.ts';

/** Takes a type in hand, or puts it back. On a free place that is selected, the mouse or a second press builds it. */
export function choose(playtest: Playtest, type: TowerType, device: Device): void {
  const { heldType, place } = playtest.state;
  const isAimed = place !== undefined && !playtest.selectedTower;
  if (isAimed && (device === 'mouse' || type === heldType)) return build(playtest, type, place);
  // The keyboard's cursor stays on a tower, to move on from.
  const aim = isAimed || device === 'keyboard' ? place : undefined;
  playtest.set({
    heldType: type === heldType && aim === place ? undefined : type,
    place: aim,
    device,
    message: undefined,
  });
}

/** A click or a tap on a place. A finger cannot hover, so its first tap only shows the range. */
export function press(playtest: Playtest, place: Point, device: Device): void {
  const { game, heldType, place: before } = playtest.state;
  const isAgain = before !== undefined && samePlace(before, place);
  const site = playtest.setup.places.at(place);
  const isAim = typeof site !== 'string' && !(heldType && device === 'mouse');
  playtest.set({ message: undefined, device, place: isAim ? place : undefined });
  if (towerAt(game, place)) playtest.set({ ...NOTHING_CHOSEN, place: isAgain && !heldType ? undefined : place });
  else if (heldType && (isAgain || !isAim)) build(playtest, heldType, place);
}

export function build(playtest: Playtest, type: TowerType, { x, y }: Point): void {
  playtest.command({ do: 'build', type: type.id, x, y }, `Built ${nameOf(type)}`);
}

/** To the selected tower's first upgrade, unless another is given. */
export function upgrade(playtest: Playtest, to?: TowerType): void {
  const tower = playtest.selectedTower;
  if (!tower) return playtest.refuse('Select a tower to upgrade.');
  const type = to ?? upgradesFrom(playtest.level, playtest.typeOf(tower))[0];
  if (!type) return playtest.refuse('This tower has no upgrade.');
  if (playtest.command({ do: 'upgrade', type: type.id, x: tower.x, y: tower.y }, `Upgraded to ${nameOf(type)}`))
    playtest.set({ hoveredType: undefined });
}

export function sell(playtest: Playtest): void {
  const tower = playtest.selectedTower;
  if (!tower) return playtest.refuse('Select a tower to sell.');
  playtest.command({ do: 'sell', x: tower.x, y: tower.y }, 'Sold the tower');
}

/** Puts down the type in hand and the selection. Says whether there was either. */
export function clearChoice(playtest: Playtest): boolean {
  const { heldType, place } = playtest.state;
  playtest.set({ ...NOTHING_CHOSEN, message: undefined });
  return heldType !== undefined || place !== undefined;
}
