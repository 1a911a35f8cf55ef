import type { Solution } from './answer.ts';
import { carelessShare, marginText } from './findings.ts';

function changeText(from: string, to: string): string {
  return from === to ? `stayed at ${to}` : `went from ${from} to ${to}`;
}

/** What a tuning did to the whole level, and how far that holds. */
export function tuningSummary(before: Solution, after: Solution): string[] {
  const margin = changeText(marginText(before.margin), marginText(after.margin));
  const wins =
    before.careless && after.careless && changeText(carelessShare(before.careless), carelessShare(after.careless));
  const change = `The margin ${margin}.${wins ? ` A careless player’s wins ${wins}.` : ''}`;
  return after.steps.length > 0 ? [change, 'The curve holds for one plan. Against others it can be uneven.'] : [change];
}
