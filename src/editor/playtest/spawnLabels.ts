import { spawnOf } from '../../level/flights.ts';
import { pointKey, type Point } from '../../level/geometry.ts';
import type { Playtest } from './Playtest.ts';

interface SpawnLabel {
  at: Point;
  text: string;
}

/** For each place, the wave that is coming out there or else the next, if it will. A road and a flight may share one. */
export function spawnLabels({ level, setup, state, comingWave, currentWave }: Playtest): SpawnLabel[] {
  const { sent } = state.game.waves;
  const labels = new Map<string, SpawnLabel>();
  for (const [i, { wave, count, data }] of setup.model.groups.entries()) {
    if (wave > comingWave) break;
    const at = spawnOf(level, data.path ?? '');
    if (at && sent[i]! < count && !labels.has(pointKey(at)))
      labels.set(pointKey(at), { at, text: `${wave > currentWave ? 'Next: wave' : 'Wave'} ${wave + 1}` });
  }
  return [...labels.values()];
}
