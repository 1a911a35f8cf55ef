import { TriangleAlert } from 'lucide';
import { Toolbar } from 'radix-ui';
import { useEffect, useRef, useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import { TARGETS, withinTargets } from '../../balance/solver/curves.ts';
import { marginText } from '../../balance/solver/findings.ts';
import type { TunedWave } from '../../balance/solver/tune.ts';
import { setTargets } from '../../editor/solver/tuning.ts';
import { useEditor } from '../editorContext.ts';
import { Icon } from '../primitives/Icon.tsx';
import { dragCurve } from './curveDrag.ts';
import { curveScaleFor, heightOf, percent, shortMargin, type MarginScale } from './marginScale.ts';
import { steppedTarget } from './targetSteps.ts';
import { useDifficulty } from './useDifficulty.ts';

const GRID_LINES = [0.25, 0.5, 1, 2, 3, 5, 10, 20, 50];
const BIG_STEP = 5;

export interface CurveWave {
  id: string;
  name: string;
  /** Undefined until it has been searched, and if it sends nobody. */
  margin: number | undefined;
  isEmpty: boolean;
  target: number | undefined;
  tuned: TunedWave | undefined;
}

/** A wave with no target has its handle where it stands now. */
function handleOf({ target, margin = 1 }: CurveWave): number {
  return target ?? withinTargets(margin);
}

function marginNow({ margin, isEmpty }: CurveWave): string {
  if (margin !== undefined) return shortMargin(margin);
  return isEmpty ? 'no enemies' : 'not searched';
}

function marginWas({ tuned, isEmpty }: CurveWave): string {
  return tuned && !isEmpty ? `${shortMargin(tuned.before)} → ` : '';
}

function columnsOf(plot: Element): HTMLElement[] {
  return [...plot.querySelectorAll<HTMLElement>('.curve-column')];
}

/** The toolbar would move the focus in a timeout, and a quick next key would act on the wave that was left. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const columns = columnsOf(event.currentTarget.parentElement!);
  const [at, last] = [columns.indexOf(event.currentTarget), columns.length - 1];
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, PageUp: 0, End: last, PageDown: last }[event.key];
  if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  columns[to]?.focus();
}

function Column({ wave, scale }: { wave: CurveWave; scale: MarginScale }): ReactElement {
  const editor = useEditor();
  const { id, name, margin, isEmpty, target, tuned } = wave;
  const at = (value: number): string => percent(heightOf(scale, value));
  const keyDown = (event: KeyboardEvent<HTMLElement>): void => {
    const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!way && event.key !== 'Delete' && event.key !== 'Backspace') return moveFocus(event);
    event.preventDefault();
    setTargets(editor, [[id, way && steppedTarget(handleOf(wave), way * (event.shiftKey ? BIG_STEP : 1))]]);
  };
  return (
    <Toolbar.Button asChild type={undefined}>
      <div
        className="curve-column"
        role="slider"
        aria-label={`Target margin of ${name}`}
        aria-orientation="vertical"
        aria-valuemin={TARGETS.least}
        aria-valuemax={TARGETS.most}
        aria-valuenow={handleOf(wave)}
        aria-valuetext={`${target === undefined ? 'No target' : marginText(target)}, now ${marginNow(wave)}`}
        onKeyDown={keyDown}
      >
        {tuned && !isEmpty && <span className="curve-bar before" style={{ height: at(tuned.before) }} />}
        {margin !== undefined && <span className="curve-bar" style={{ height: at(margin) }} />}
        <span
          className="target-handle"
          data-unset={target === undefined || undefined}
          style={{ bottom: at(handleOf(wave)) }}
        >
          {target !== undefined && <span>{marginText(target)}</span>}
        </span>
      </div>
    </Toolbar.Button>
  );
}

/** The waves' margins as bars, and their targets as a curve to drag. */
export function TuneCurve({ waves }: { waves: readonly CurveWave[] }): ReactElement {
  const editor = useEditor();
  const plot = useRef<HTMLDivElement>(null);
  const asked = useDifficulty((difficulty) => difficulty.asked);
  useEffect(() => {
    if (asked?.focus === 'curve') columnsOf(plot.current!)[0]!.focus();
  }, [asked]);
  // The axis must not move under a hand.
  const [heldScale, setHeldScale] = useState<MarginScale>();
  const margins = waves.flatMap(({ margin = 1, tuned }) => [margin, tuned?.before ?? 1]);
  const scale =
    heldScale ??
    curveScaleFor(
      waves.flatMap(({ target }) => target ?? []),
      margins,
    );
  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    const { targets } = editor.difficulty.getState();
    setHeldScale(scale);
    dragCurve(event, {
      plot: plot.current!,
      waves: waves.length,
      scale,
      onStroke: (stroke) =>
        setTargets(
          editor,
          stroke.map(([index, target]) => [waves[index]!.id, target]),
        ),
      onEnd(isCancelled) {
        setHeldScale(undefined);
        if (isCancelled) editor.difficulty.setState({ targets });
      },
    });
  };
  const lines = GRID_LINES.filter((line) => line >= scale.low && line <= scale.high && (line !== 3 || scale.high <= 5));
  return (
    <div className="curve figures">
      <div className="curve-axis" aria-hidden>
        <div className="curve-ways">
          <b>← Harder</b>
          <b>Easier →</b>
        </div>
        {lines.map((line) => (
          <span key={line} style={{ bottom: percent(heightOf(scale, line)) }}>
            {line}×
          </span>
        ))}
      </div>
      <Toolbar.Root ref={plot} className="curve-plot" aria-label="Target margins" loop={false} onPointerDown={press}>
        {lines.map((line) => (
          <span
            key={line}
            className={line === 1 ? 'line-of-one' : 'grid-line'}
            style={{ bottom: percent(heightOf(scale, line)) }}
          />
        ))}
        <svg viewBox={`0 0 ${waves.length} 1`} preserveAspectRatio="none" aria-hidden>
          <polyline points={waves.map((wave, i) => `${i + 0.5},${1 - heightOf(scale, handleOf(wave))}`).join(' ')} />
        </svg>
        {waves.map((wave) => (
          <Column key={wave.id} wave={wave} scale={scale} />
        ))}
      </Toolbar.Root>
      <div className="curve-names" aria-hidden>
        {waves.map((wave, i) => (
          <div key={wave.id} title={`${wave.name}: ${marginWas(wave)}${marginNow(wave)}`}>
            <span className="curve-name warning">
              {wave.tuned?.miss && <Icon icon={TriangleAlert} size={11} />}
              <span className="curve-number">{i + 1}</span>
              <span className="curve-detail clip-text">{wave.name}</span>
            </span>
            <span className="curve-detail clip-text muted">
              <span className="curve-was">{marginWas(wave)}</span>
              {marginNow(wave)}
            </span>
          </div>
        ))}
      </div>
    </div>
  );
}
