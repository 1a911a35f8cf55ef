import { Coins, Heart, Pause, Play } from 'lucide';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { useStore } from 'zustand';
import { standingAt } from '../../balance/history.ts';
import { SPEEDS, scrubTo } from '../../editor/playback.ts';
import { scheduleOf } from '../../editor/schedule.ts';
import { clockText, figure } from '../../level/wording.ts';
import { useEditor, useEditorState } from '../editorContext.ts';
import { SelectField } from '../fields/choices.tsx';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { Icon } from '../primitives/Icon.tsx';
import './transport.css';
import { useBattle, useFigure, useTime } from './useFigures.ts';
import { Verdict } from './Verdict.tsx';

const SPEED_OPTIONS = SPEEDS.map((speed) => ({ value: speed, label: `${speed}×` }));

function Clock(): ReactElement {
  const time = useTime();
  const length = useFigure((editor) => (scheduleOf(editor).endless ? '∞' : clockText(scheduleOf(editor).seconds)));
  return (
    <span className="clock figures">
      <span role="timer" aria-label="Time">
        {clockText(time, 2)}
      </span>{' '}
      <span className="muted">/ {length}</span>
    </span>
  );
}

function Scrubber(): ReactElement {
  const editor = useEditor();
  const time = useTime();
  const seconds = useFigure(() => scheduleOf(editor).seconds);
  const tickRate = useEditorState((state) => state.level.tickRate);
  const tick = Math.floor(time * tickRate + 1e-6);
  const last = Math.max(tick, Math.ceil(seconds * tickRate));
  return (
    <input
      type="range"
      className="scrubber"
      aria-label="Playhead"
      aria-valuetext={`${clockText(time, 2)}, tick ${tick}`}
      title={`Tick ${tick}`}
      max={last}
      value={tick}
      style={{ '--played': `${Math.round((tick / (last || 1)) * 400) / 4}%` } as CSSProperties}
      onChange={(event) => scrubTo(editor, event.target.valueAsNumber / tickRate)}
    />
  );
}

function Standing(): ReactElement | null {
  const { clock } = useEditor();
  const { value: battle, stale } = useBattle();
  const lives = useStore(clock, ({ time }) => battle && standingAt(battle, time).lives);
  const gold = useStore(clock, ({ time }) => battle && standingAt(battle, time).gold);
  if (lives === undefined || gold === undefined) return null;
  return (
    <span className="standing figures" data-stale={stale || undefined}>
      <span className={lives > 0 ? 'lives' : 'lives spent'} title="Lives left">
        <Icon icon={Heart} size={14} /> {figure(lives)}
        <span className="unseen"> lives</span>
      </span>
      <span className={gold >= 0 ? 'gold' : 'gold spent'} title="Gold, after paying for the towers">
        <Icon icon={Coins} size={14} /> {figure(gold)}
        <span className="unseen"> gold</span>
      </span>
    </span>
  );
}

export function Transport({ children }: { children: ReactNode }): ReactElement {
  const editor = useEditor();
  const playing = useEditorState((state) => state.playing);
  const speed = useEditorState((state) => state.speed);
  const hasPath = useEditorState((state) => state.level.paths.length > 0);
  return (
    <div className="transport">
      <CommandButton command="restart" tipSide="top" />
      <CommandButton command="previousWave" className="roomy" tipSide="top" />
      <CommandButton command="stepBack" tipSide="top" />
      <CommandButton command="play" icon={playing ? Pause : Play} className="play" tipSide="top" />
      <CommandButton command="step" tipSide="top" />
      <CommandButton command="nextWave" className="roomy" tipSide="top" />
      <CommandButton command="loopWave" tipSide="top" />
      <SelectField
        bare
        label="Preview rate"
        value={speed}
        options={SPEED_OPTIONS}
        onChange={(chosen) => editor.set({ speed: chosen })}
      />
      <Clock />
      <Standing />
      <CommandButton command="towersOn" tipSide="top" />
      <Verdict />
      {hasPath && (
        <CommandButton command="solve" look="quiet" className="how-hard" tip="Search for the best plan" tipSide="top" />
      )}
      <Scrubber />
      {children}
    </div>
  );
}
