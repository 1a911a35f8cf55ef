import type { BattleEvent, Setup } from '../battle/internal.ts';

type Hit = BattleEvent<'hit'>;

/** Something that is over in an instant: a shot with no speed, the hit of one with, a splash, or a jump `from` a hit. */
export type Flash = BattleEvent<'shot' | 'hit' | 'splash'> | (BattleEvent<'chain'> & { readonly from: Hit });

/** A shot that splashes or chains shows its landing by that. */
function landsPlainly({ towerTypes, towerTypeById }: Setup, { towerType }: Hit): boolean {
  const { shotSpeed, splash, chain } = towerTypes[towerTypeById.get(towerType)!]!;
  return shotSpeed > 0 && splash === 0 && !chain;
}

function hitBefore(events: readonly BattleEvent[], at: number, { fromX, fromY }: BattleEvent<'chain'>): Hit {
  for (;;) {
    const event = events[--at]!;
    if (event.type === 'hit' && event.x === fromX && event.y === fromY) return event;
  }
}

/** Adds the flashes among one tick's events. */
export function addFlashes(flashes: Flash[], setup: Setup, events: readonly BattleEvent[]): void {
  events.forEach((event, at) => {
    if (event.type === 'chain') flashes.push({ ...event, from: hitBefore(events, at, event) });
    else if (
      event.type === 'splash' ||
      (event.type === 'shot' && event.lands <= event.time) ||
      (event.type === 'hit' && landsPlainly(setup, event))
    )
      flashes.push(event);
  });
}
