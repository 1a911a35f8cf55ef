import { hitDamage, hitsToKill } from '../damage.ts';
import type { Enemy, Source, State } from '../state.ts';
import { startBurn } from './burn.ts';
import { startSlow } from './slow.ts';
import { kill, wound } from './wound.ts';

/** So many hits of a shot's `damage`, before resistance and armour. One that takes nothing still slows and burns. */
export function hit(state: State, enemy: Enemy, source: Source, damage: number, count = 1): void {
  const { setup, time } = state;
  const { id, group, index, x, y, health } = enemy;
  const attack = setup.towerTypes[source.typeIndex]!;
  const defence = setup.enemyTypes[enemy.type]!;
  const each = hitDamage(damage, attack, defence);
  const dies = count >= hitsToKill(health, enemy.fullHealth, each);
  const taken = dies ? health : count * each;
  const [enemyType, tower, towerType] = [defence.id, source.tower, attack.id];
  state.events.push({ type: 'hit', time, enemy: id, enemyType, group, index, x, y, tower, towerType, damage: taken });
  wound(state, enemy, taken, source);
  if (dies) return kill(state, enemy, source);
  if (attack.slow) startSlow(state, enemy, source, attack.slow);
  if (attack.burn) startBurn(state, enemy, source, attack.burn);
}
