import { memo, useState, type ReactElement } from 'react';
import type { Outcome } from '../../balance/fight.ts';
import { peakBetween } from '../../balance/history.ts';
import { itemsOf } from '../../level/items.ts';
import { useEditor, useEditorState } from '../editorContext.ts';
import { goldHeight } from './chartScale.ts';
import { ChartReading, Keys } from './ChartReading.tsx';
import { GUTTER, type TimeWindow } from './layout.ts';
import { HEIGHTS } from './room.ts';
import { startScrub, timeUnder } from './scrub.ts';
import { useBattle } from './useFigures.ts';
import './chart.css';

/** The legend has the rest. */
const HEIGHT = HEIGHTS.chart - 19;
const BUCKET_PIXELS = 2;

/** A stepped line, with a point only where the value changes. */
function steppedLine(values: number[], most: number): string {
  let line = `M0 ${HEIGHT}`;
  values.forEach((value, i) => {
    if (value !== (values[i - 1] ?? 0))
      line += `H${i * BUCKET_PIXELS}V${(HEIGHT - (value / most) * (HEIGHT - 2)).toFixed(1)}`;
  });
  return `${line}H${values.length * BUCKET_PIXELS}`;
}

/** `mostGold` is left out where gold is not shown. */
type CurvesProps = TimeWindow & { battle: Outcome; mostGold: number | undefined };

const Curves = memo(function Curves({ battle, mostGold, scale, left, width }: CurvesProps): ReactElement {
  const from = Math.max(0, left - GUTTER - (left % BUCKET_PIXELS));
  const buckets = Math.ceil(width / BUCKET_PIXELS) + 1;
  const timeOf = (bucket: number): number => (from + bucket * BUCKET_PIXELS) / scale;
  const peaks = Array.from({ length: buckets }, (_, i) => peakBetween(battle, timeOf(i), timeOf(i + 1)));
  const [alive, health] = [peaks.map((peak) => peak.alive), peaks.map((peak) => peak.health)];
  const leakMarks = peaks
    .map(({ leaked: count }, i) =>
      count > 0 ? `M${i * BUCKET_PIXELS + 1} ${HEIGHT}v${-Math.min(HEIGHT / 2, 7 + count * 2)}` : '',
    )
    .join('');
  return (
    <svg
      className="curves"
      width={buckets * BUCKET_PIXELS}
      height={HEIGHT + 1}
      style={{ left: GUTTER + from }}
      aria-hidden
    >
      <path className="health" d={`${steppedLine(health, battle.peak.health || 1)}V${HEIGHT}Z`} />
      {mostGold !== undefined && (
        <path
          className="gold"
          d={steppedLine(
            peaks.map((peak) => goldHeight(peak.gold, mostGold)),
            1,
          )}
        />
      )}
      <path className="alive" d={steppedLine(alive, battle.peak.alive || 1)} />
      <path className="leak" d={leakMarks} />
    </svg>
  );
});

/** Enemies alive, health on the field, leaks and, in a level with plans, gold, on the timeline's axis. */
export function PressureChart(view: TimeWindow): ReactElement {
  const editor = useEditor();
  const { value: battle, stale } = useBattle();
  const tickRate = useEditorState((state) => state.level.tickRate);
  const hasPlans = useEditorState((state) => itemsOf(state.level, 'plan').length > 0 || state.guestPlan !== null);
  const [hover, setHover] = useState<number>();
  const [hasKeys, setHasKeys] = useState(false);
  return (
    <div
      className="chart figures"
      role="group"
      aria-label="Pressure chart"
      onPointerDown={(press) => startScrub(editor, press, view.scale)}
      onPointerMove={(event) =>
        setHover(Math.round(timeUnder(event.currentTarget, event.clientX, view.scale) * tickRate) / tickRate)
      }
      onPointerLeave={() => setHover(undefined)}
      tabIndex={0}
      onFocus={({ target }) => setHasKeys(target.matches(':focus-visible'))}
      onBlur={() => setHasKeys(false)}
    >
      <div className="legend" data-stale={stale || undefined}>
        {battle ? (
          <>
            <span>At most</span>
            <Keys figures={battle.peak} hasGold={hasPlans} leaked="leaked in all" />
          </>
        ) : (
          'No figures yet'
        )}
      </div>
      <div data-stale={stale || undefined}>
        {battle && <Curves battle={battle} mostGold={hasPlans ? Math.max(0, battle.peak.gold) : undefined} {...view} />}
      </div>
      {battle && (hover !== undefined || hasKeys) && (
        <ChartReading battle={battle} hasGold={hasPlans} hover={hover} view={view} />
      )}
    </div>
  );
}
