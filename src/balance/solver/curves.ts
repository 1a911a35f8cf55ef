import { clamp } from '../../level/geometry.ts';

/** The margins that can be asked of a wave. */
export const TARGETS = { least: 0.1, most: 50 };

/** For so many waves, margins that run evenly through these values from the first wave to the last. */
export function targetsThrough(values: readonly number[], waves: number): number[] {
  return Array.from({ length: waves }, (_, i) => {
    const at = waves > 1 ? (i / (waves - 1)) * (values.length - 1) : 0;
    const [before, after] = [values[Math.floor(at)]!, values[Math.ceil(at)]!];
    return Number((before + (after - before) * (at % 1)).toPrecision(3));
  });
}

const BREATHER = { every: 3, ease: 1.5 };

/** Ready-made curves of difficulty. The lower a wave's margin, the harder it is. */
export const CURVES = {
  steady: {
    name: 'Steady',
    about: 'Every wave is as hard as the others.',
    targets: (waves: number) => targetsThrough([1.5], waves),
  },
  rising: {
    name: 'Rising',
    about: 'Each wave is harder than the one before.',
    targets: (waves: number) => targetsThrough([2.5, 1.2], waves),
  },
  breathers: {
    name: 'With breathers',
    about: 'It rises, and every third wave lets the player rest.',
    targets: (waves: number) =>
      targetsThrough([2.2, 1.2], waves).map((target, i) => {
        const isRest = (i + 1) % BREATHER.every === 0 && i < waves - 1;
        return isRest ? Number((target * BREATHER.ease).toPrecision(3)) : target;
      }),
  },
};

export function withinTargets(margin: number): number {
  return clamp(margin, TARGETS.least, TARGETS.most);
}
