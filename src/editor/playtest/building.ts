import { samePlace, type Point } from '../../level/geometry.ts';
import { upgradesFrom } from '../../level/planTowers.ts';
import type { TowerType } from '../../level/schema.ts';
import { nameOf } from '../../level/wording.ts';
import { towerAt } from './places.ts';
import { EMPTY_HANDED, type Device, type Playtest } from './Playtest.ts';

/** Takes a type in hand, or puts it back. On a free place that is selected, the mouse or a second press builds it. */
export function choose(playtest: Playtest, type: TowerType, device: Device): void {
  const { hand, place } = playtest.state;
  const isAimed = place !== undefined && !playtest.selectedTower;
  if (isAimed && (device === 'mouse' || type === hand)) return build(playtest, type, place);
  // The keyboard's cursor stays on a tower, to move on from.
  const aim = isAimed || device === 'keyboard' ? place : undefined;
  playtest.set({ hand: type === hand && aim === place ? undefined : type, place: aim, device, message: undefined });
}

/** A click or a tap on a place. A finger cannot hover, so its first tap only shows the range. */
export function press(playtest: Playtest, place: Point, device: Device): void {
  const { game, hand, place: before } = playtest.state;
  const isAgain = before !== undefined && samePlace(before, place);
  const site = playtest.setup.places.at(place);
  const isAim = typeof site !== 'string' && !(hand && device === 'mouse');
  playtest.set({ message: undefined, device, place: isAim ? place : undefined });
  if (towerAt(game, place)) playtest.set({ ...EMPTY_HANDED, place: isAgain && !hand ? undefined : place });
  else if (hand && (isAgain || !isAim)) build(playtest, hand, place);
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
    playtest.set({ glance: undefined });
}

export function sell(playtest: Playtest): void {
  const tower = playtest.selectedTower;
  if (!tower) return playtest.refuse('Select a tower to sell.');
  playtest.command({ do: 'sell', x: tower.x, y: tower.y }, 'Sold the tower');
}

/** Puts down the type in hand and the selection. Says whether there was either. */
export function letGo(playtest: Playtest): boolean {
  const { hand, place } = playtest.state;
  playtest.set({ ...EMPTY_HANDED, message: undefined });
  return hand !== undefined || place !== undefined;
}
