import type { ReactElement } from 'react';
import type { WaveResult } from '../../balance/results.ts';
import { clockText, figure } from '../../level/wording.ts';

// The wave table's columns that say how a wave plays out.

interface Column {
  key: Exclude<keyof WaveResult, 'id'>;
  title: string;
  tip?: string;
  text?: (value: number) => string;
  isBad?: (value: number) => boolean;
}

const clock = (seconds: number): string => clockText(seconds, 2);
const AT_THE_END = 'at the end of that wave. Waves that overlap may end out of order.';

export const FIGURE_COLUMNS: readonly Column[] = [
  { key: 'start', title: 'Start', text: clock },
  { key: 'end', title: 'End', text: clock },
  { key: 'enemies', title: 'Enemies' },
  { key: 'health', title: 'Health' },
  { key: 'killed', title: 'Killed' },
  { key: 'leaked', title: 'Leaked', isBad: (leaked) => leaked > 0 },
  { key: 'bounty', title: 'Bounty' },
  { key: 'lives', title: 'Lives', tip: `Lives ${AT_THE_END}`, isBad: (lives) => lives <= 0 },
  { key: 'gold', title: 'Gold', tip: `Gold ${AT_THE_END}`, isBad: (gold) => gold < 0 },
];

/** Those of one plan among several. */
export const PLAN_COLUMNS = FIGURE_COLUMNS.filter(({ isBad }) => isBad);

const classOf = (columns: readonly Column[], i: number): string =>
  columns === PLAN_COLUMNS && i === 0 ? 'figure plan-start' : 'figure';

export function FigureHeadings({ columns }: { columns: readonly Column[] }): ReactElement[] {
  return columns.map(({ key, title, tip }, i) => (
    <th key={key} scope="col" className={classOf(columns, i)} title={tip}>
      {title}
    </th>
  ));
}

type CellsProps = { columns: readonly Column[]; wave: WaveResult | undefined; stale: boolean };

export function FigureCells({ columns, wave, stale }: CellsProps): ReactElement[] {
  return columns.map(({ key, text = figure, isBad }, i) => (
    <td
      key={key}
      className={wave && isBad?.(wave[key]) ? `${classOf(columns, i)} leaks` : classOf(columns, i)}
      data-stale={stale || undefined}
    >
      {wave ? text(wave[key]) : '…'}
    </td>
  ));
}
