import { figure } from '../../level/wording.ts';

/**
 * How high the gold line stands, from 0 to 1. Gold piles up once a plan has ended, and on an even scale that pile would
 * flatten the small sums that the plan waited for.
 */
export function goldHeight(gold: number, most: number): number {
  return gold > 0 ? Math.sqrt(gold / most) : 0;
}

export function legendFigure(value: number): string {
  return figure(value, Math.abs(value) < 100 ? 1 : 0);
}
