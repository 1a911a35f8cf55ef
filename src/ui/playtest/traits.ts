import type { Enemy, TowerType } from '../../level/schema.ts';
import { counted, figure } from '../../level/wording.ts';

// What a player needs to know of a type, in a few words each.

function present(...phrases: (string | false | undefined)[]): string[] {
  return phrases.filter((phrase) => typeof phrase === 'string');
}

export function towerTraits(type: TowerType): string[] {
  const { targets = 'both', targeting = 'first', splash = 0, minRange = 0, maxTargets = 1, chain, slow, burn } = type;
  return present(
    targets !== 'both' && (targets === 'air' ? 'Hits only flyers' : 'Cannot hit flyers'),
    splash > 0 && `Splashes ${counted(splash, 'cell')} around`,
    chain && `Jumps to ${chain.jumps} more`,
    slow &&
      (slow.factor === 0 ? 'Stuns' : `${slow.factor > 1 ? 'Hurries' : 'Slows'} to ${figure(slow.factor * 100, 0)}%`) +
        ` for ${figure(slow.duration)} s`,
    burn && `${figure(burn.rate)} more damage a second for ${figure(burn.duration)} s`,
    maxTargets > 1 && `Hits ${maxTargets} at once`,
    minRange > 0 && `Blind within ${counted(minRange, 'cell')}`,
    targeting !== 'first' && `Aims at the ${targeting}`,
  );
}

export function enemyTraits({
  flying,
  armour = 0,
  heal,
  children = [],
  slowable,
  resistances = [],
  livesCost,
}: Enemy): string[] {
  const against = (factor: number): string => (factor === 0 ? 'immune to' : factor < 1 ? 'resists' : 'weak to');
  return present(
    flying === true && 'flies',
    armour > 0 && `${figure(armour)} armour`,
    heal && heal.rate > 0 && 'heals',
    children.length > 0 && 'splits',
    slowable === false && 'cannot be slowed',
    ...resistances.map(({ type, factor }) => factor !== 1 && `${against(factor)} ${type || 'plain damage'}`),
    livesCost > 1 && `takes ${figure(livesCost)} lives`,
  );
}
