import type { Playtest } from './Playtest.ts';

/** By path id, the wave that is coming out there or, if none is, the next wave if it will. */
export function spawnLabels({ setup, state, comingWave, currentWave }: Playtest): Map<string, string> {
  const { sent } = state.game.waves;
  const labels = new Map<string, string>();
  for (const [i, { wave, count, data }] of setup.model.groups.entries()) {
    if (wave > comingWave) break;
    if (data.path && sent[i]! < count && !labels.has(data.path))
      labels.set(data.path, `${wave > currentWave ? 'Next: wave' : 'Wave'} ${wave + 1}`);
  }
  return labels;
}
