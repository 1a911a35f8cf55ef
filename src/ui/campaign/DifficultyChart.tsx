import { Toolbar } from 'radix-ui';
import type { ReactElement } from 'react';
import { marginText } from '../../balance/solver/findings.ts';
import { percent, shortMargin } from '../solver/marginScale.ts';
import { campaignScale } from './chartScale.ts';
import './difficultyChart.css';
import { marginOf, type Row } from './rows.ts';

/** Up to this many levels, each has its number and its figure in the chart. */
const MOST_LABELLED = 20;

/** The levels' margins in the order of the campaign. The line is broken where a level has none. */
export function DifficultyChart({
  rows,
  onPick,
}: {
  rows: readonly Row[];
  onPick: (file: string) => void;
}): ReactElement {
  const known = rows.flatMap((row) => (marginOf(row) === undefined ? [] : { row, margin: marginOf(row)! }));
  const margins = known.map(({ margin }) => margin);
  const { ticks, isAbove, yOf } = campaignScale(margins);
  const xOf = (index: number): number => (index + 0.5) / rows.length;
  const points = known.map((point) => ({ ...point, x: xOf(point.row.index), y: yOf(point.margin) }));
  const runs: (typeof points)[] = [];
  for (const point of points) {
    if (runs.at(-1)?.at(-1)!.row.index === point.row.index - 1) runs.at(-1)!.push(point);
    else runs.push([point]);
  }
  const lineOf = (run: typeof points): string => run.map(({ x, y }) => `${x},${1 - y}`).join(' ');
  const every = [1, 2, 5, 10, 20, 50, 100].find((step) => rows.length / step <= MOST_LABELLED)!;

  return (
    <figure className="difficulty-chart" data-dense={every > 1 || undefined}>
      <figcaption>
        <strong>Difficulty</strong>
        <span className="note">
          Each level’s margin. Lower is harder, and under 1× no way to win was found.
          {margins.some(isAbove) && ' A triangle lies above the scale.'}
        </span>
      </figcaption>
      <div className="difficulty-plot figures">
        <div aria-hidden>
          <span className="unwinnable" style={{ height: percent(yOf(1)) }} />
          {ticks.map((tick) => (
            <span key={tick} className={tick === 1 ? 'rule one' : 'rule'} style={{ bottom: percent(yOf(tick)) }}>
              <span>{tick}×</span>
            </span>
          ))}
          {rows
            .filter(({ index }) => (index + 1) % every === 0)
            .map(({ index }) => (
              <span key={index} className="place" style={{ left: percent(xOf(index)) }}>
                {index + 1}
              </span>
            ))}
          <svg viewBox="0 0 1 1" preserveAspectRatio="none">
            <linearGradient id="difficulty-fade" x2="0" y2="1">
              <stop stopColor="currentColor" stopOpacity={0.3} />
              <stop offset="1" stopColor="currentColor" stopOpacity={0} />
            </linearGradient>
            {runs.map((run) => (
              <g key={run[0]!.row.file}>
                <polygon points={`${run[0]!.x},1 ${lineOf(run)} ${run.at(-1)!.x},1`} fill="url(#difficulty-fade)" />
                <polyline points={lineOf(run)} />
              </g>
            ))}
          </svg>
        </div>
        <Toolbar.Root aria-label="Level margins">
          {points.map(({ row, margin, x, y }) => {
            const label = `${row.index + 1}. ${row.name}: margin ${marginText(margin)}`;
            return (
              <Toolbar.Button
                key={row.file}
                className={margin < 1 ? 'point leaky' : 'point'}
                aria-label={label}
                title={label}
                data-above={isAbove(margin) || undefined}
                data-stale={row.isStale || undefined}
                style={{ left: percent(x), bottom: percent(y) }}
                onClick={() => onPick(row.file)}
              >
                <span>{shortMargin(margin)}</span>
              </Toolbar.Button>
            );
          })}
        </Toolbar.Root>
        {points.length === 0 && <p className="note">The curve grows as levels are searched.</p>}
      </div>
    </figure>
  );
}
