import { expect, test } from 'vitest';
import { shareRoom } from './room.ts';

const SPARE = { steps: 'spare', chart: 'spare', margins: false } as const;

test.each([
  ['a laptop has room for the waves alone', 83, 4, SPARE, { steps: false, chart: false, row: 15 }],
  ['the steps come before the chart', 150, 4, SPARE, { steps: true, chart: false, row: 21 }],
  ['a high dock shows all', 200, 4, SPARE, { steps: true, chart: true, row: 21 }],
  ['twelve groups leave room for nothing else', 280, 13, SPARE, { steps: false, chart: false, row: 19 }],
  ['what is asked for is shown', 135, 13, { ...SPARE, chart: 'asked' }, { steps: false, chart: true, row: 15 }],
  ['an empty chart is never shown', 400, 2, { ...SPARE, chart: 'none' }, { steps: true, chart: false, row: 21 }],
] as const)('%s', (_, height, rows, claims, room) => {
  expect(shareRoom(height, rows, claims)).toEqual(room);
});
