import { useEffect, useRef, type ReactElement } from 'react';
import { runCommand } from '../../editor/commands/index.ts';
import { shownPlan } from '../../editor/plans.ts';
import { scheduleOf } from '../../editor/schedule.ts';
import { timelineSeconds } from '../../editor/timeScale.ts';
import { useEditor, useEditorState, useLevel } from '../editorContext.ts';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { WithContextMenu } from '../shell/WithContextMenu.tsx';
import { MarginChart } from '../solver/lazy.tsx';
import { Chart } from './Chart.tsx';
import { GUTTER, layOut } from './layout.ts';
import { Ruler } from './Ruler.tsx';
import { StepLane } from './StepLane.tsx';
import './timeline.css';
import { useFigure } from './useFigures.ts';
import { useTimeWindow } from './useTimeWindow.ts';
import { WaveBlock, optionId } from './WaveBlock.tsx';

export function Timeline(): ReactElement {
  const editor = useEditor();
  const scroller = useRef<HTMLDivElement>(null);
  const playhead = useRef<HTMLDivElement>(null);
  const view = useTimeWindow(scroller, playhead);
  const level = useLevel();
  const plan = useEditorState(shownPlan);
  const schedule = useFigure(scheduleOf);
  const { kind, ids } = useEditorState((state) => state.selection);
  const seconds = Math.max(useFigure(timelineSeconds), (view.width - 2 * GUTTER) / view.scale);
  const blocks = layOut(schedule, seconds);
  const active = kind === 'wave' || kind === 'group' ? optionId(kind, ids.at(-1)!) : undefined;
  const [from, to] = [(view.left - view.width) / view.scale, (view.left + 2 * view.width) / view.scale];
  const holdsActive = ({ span }: (typeof blocks)[number]): boolean =>
    kind === 'wave'
      ? span.wave.id === ids.at(-1)
      : kind === 'group' && span.wave.groups.some(({ id }) => id === ids.at(-1));

  useEffect(() => {
    // A clip under the pointer is in view already, and must not slide away from it.
    const option = active ? document.getElementById(active) : null;
    if (option && !option.matches(':hover')) option.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [active]);

  return (
    <div ref={scroller} className="timeline">
      <div className="tracks" style={{ width: seconds * view.scale + 2 * GUTTER }}>
        <Ruler {...view} />
        {plan && <StepLane plan={plan} view={view} seconds={seconds} />}
        {blocks.length === 0 ? (
          <div className="lanes-empty">
            <span className="muted">A wave sends groups of enemies down your paths.</span>
            <CommandButton command="addWave" look="plain" label="Add the first wave" />
          </div>
        ) : (
          <WithContextMenu>
            <div
              className="lanes"
              role="listbox"
              aria-label="Waves and groups"
              aria-multiselectable
              aria-activedescendant={active}
              tabIndex={0}
              style={{ minHeight: blocks.reduce((lowest, block) => Math.max(lowest, block.top + block.height + 4), 0) }}
              onPointerDown={(press) => press.button === 0 && editor.select('level')}
              onKeyDown={(event) => {
                if (active || !event.key.startsWith('Arrow')) return;
                event.preventDefault();
                runCommand(editor, 'selectCurrentWave');
              }}
            >
              {blocks
                .filter((block) => (block.end >= from && block.start <= to) || holdsActive(block))
                .map((block) => (
                  <WaveBlock key={block.span.wave.id} level={level} block={block} scale={view.scale} />
                ))}
            </div>
          </WithContextMenu>
        )}
        <MarginChart blocks={blocks} view={view} otherwise={<Chart {...view} />} />
        <div ref={playhead} className="playhead" />
      </div>
    </div>
  );
}
