import { Toolbar } from 'radix-ui';
import { useMemo, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import type { Solution } from '../../balance/solver/answer.ts';
import { findingsOf, isUndefended, marginText, planText } from '../../balance/solver/findings.ts';
import { playedPlan } from '../../editor/plans.ts';
import type { ShownAnswer } from '../../editor/solver/answers.ts';
import { goToSubjects } from '../../editor/solver/subjects.ts';
import { sameData } from '../../level/sameData.ts';
import { waveName } from '../../level/wording.ts';
import { useEditor, useEditorState, useLevel } from '../editorContext.ts';
import { Icon } from '../primitives/Icon.tsx';
import { GUTTER, type Block, type TimeWindow } from '../timeline/layout.ts';
import { TOPIC_ICONS } from './icons.ts';
import { sideBySide } from './marginBars.ts';
import './marginChart.css';
import { chartScaleFor, heightOf, percent, shortMargin } from './marginScale.ts';
import { useChartedAnswer } from './useDifficulty.ts';

const MARKS = ['spike', 'dull'] as const;
const NARROWEST_BAR = 4;

export interface MarginChartProps {
  blocks: readonly Block[];
  view: TimeWindow;
  /** What has its place while there is no answer. */
  otherwise: ReactNode;
}

type BarsProps = Omit<MarginChartProps, 'otherwise'> & { shown: ShownAnswer; solution: Solution };

function Bars({ blocks, view, shown, solution }: BarsProps): ReactElement {
  const editor = useEditor();
  const level = useLevel();
  // A finding that names several waves as too hard says that none of them is the spike.
  const worries = useMemo(
    () =>
      findingsOf(shown.level, solution).filter(
        ({ topic, ids, isWorrying }) => isWorrying && (topic !== 'spike' || ids.length === 1),
      ),
    [shown, solution],
  );
  const margins = new Map(solution.waves.flatMap(({ id, margin, hasEnemies }) => (hasEnemies ? [[id, margin]] : [])));
  const scale = chartScaleFor([...margins.values()]);
  const isPlayed = sameData(useEditorState(playedPlan)?.steps ?? [], solution.steps);
  const caption = `Each wave’s margin ${solution.steps.length > 0 ? `against ${planText(shown.level, solution)}` : 'with nothing built'}`;
  const charted = blocks.filter(({ span }) => margins.has(span.wave.id));
  const spans = sideBySide(charted);
  return (
    <div className="margin-chart figures" data-outdated={!shown.isFresh || undefined}>
      <div className="legend">
        {shown.isFresh ? (
          <span>
            {caption}
            {!isPlayed && ', which is not what plays above'}
          </span>
        ) : (
          <b>{caption}, out of date</b>
        )}
        <span className="key one">1×: a wave below it gets through</span>
      </div>
      <Toolbar.Root className="margin-bars" aria-label="Wave margins">
        {charted.map(({ span: { wave } }, i) => {
          const [margin, { start, end }] = [margins.get(wave.id)!, spans[i]!];
          const marks = MARKS.filter((mark) =>
            worries.some(({ topic, ids }) => topic === mark && ids.includes(wave.id)),
          );
          const label = [`${waveName(level, wave)}: margin ${marginText(margin)}`, ...marks].join(', ');
          const style = {
            left: GUTTER + start * view.scale,
            width: Math.max(NARROWEST_BAR, (end - start) * view.scale),
            '--height': heightOf(scale, margin),
          };
          return (
            <Toolbar.Button
              key={wave.id}
              className={['margin-bar', ...marks, margin < 1 ? 'leaky' : ''].join(' ')}
              aria-label={label}
              title={label}
              style={style as CSSProperties}
              onClick={() => goToSubjects(editor, 'wave', [wave.id])}
            >
              <span className="margin-label">
                <span className="margin-value">{shortMargin(margin)}</span>
                {marks.map((mark) => (
                  <span key={mark} className="margin-mark">
                    <Icon icon={TOPIC_ICONS[mark]} size={11} />
                    <span>{mark}</span>
                  </span>
                ))}
              </span>
            </Toolbar.Button>
          );
        })}
        <span className="line-of-one" style={{ bottom: percent(heightOf(scale, 1)) }} />
      </Toolbar.Root>
    </div>
  );
}

/** Each wave's margin, on the timeline's axis. */
export function MarginChart({ otherwise, ...props }: MarginChartProps): ReactNode {
  const shown = useChartedAnswer();
  if (!shown?.solution || isUndefended(shown.level, shown.solution)) return otherwise;
  return <Bars {...props} shown={shown} solution={shown.solution} />;
}
