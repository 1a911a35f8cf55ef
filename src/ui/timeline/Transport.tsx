import { Pause, Play } from 'lucide';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { SPEEDS, seek } from '../../editor/playback.ts';
import { spanOf } from '../../editor/preview.ts';
import { clockText } from '../../level/wording.ts';
import { useEditor, useEditorState } from '../editorContext.ts';
import { SelectField } from '../fields/choices.tsx';
import { CommandButton } from '../primitives/CommandButton.tsx';
import './transport.css';

const SPEED_OPTIONS = SPEEDS.map((speed) => ({ value: speed, label: `${speed}×` }));

function Scrubber(): ReactElement {
  const editor = useEditor();
  const time = useStore(editor.clock, (clock) => clock.time);
  const { seconds, endless } = useEditorState((state) => spanOf(state.level));
  const tickRate = useEditorState((state) => state.level.tickRate);
  const tick = Math.floor(time * tickRate + 1e-6);
  return (
    <>
      <span className="clock figures" title={`Tick ${tick}`}>
        <span role="timer" aria-label="Time">
          {clockText(time, 2)}
        </span>{' '}
        <span className="muted">/ {endless ? '∞' : clockText(seconds)}</span>
      </span>
      <input
        type="range"
        className="scrubber"
        aria-label="Playhead"
        aria-valuetext={`${clockText(time, 2)}, tick ${tick}`}
        max={Math.max(tick, Math.ceil(seconds * tickRate))}
        value={tick}
        onChange={(event) => {
          editor.set({ playing: false });
          seek(editor, event.target.valueAsNumber / tickRate);
        }}
      />
    </>
  );
}

export function Transport(): ReactElement {
  const editor = useEditor();
  const playing = useEditorState((state) => state.playing);
  const speed = useEditorState((state) => state.speed);
  return (
    <div className="transport">
      <CommandButton command="restart" tipSide="top" />
      <CommandButton command="stepBack" tipSide="top" />
      <CommandButton command="play" icon={playing ? Pause : Play} className="play" tipSide="top" />
      <CommandButton command="step" tipSide="top" />
      <SelectField
        bare
        label="Preview rate"
        value={speed}
        options={SPEED_OPTIONS}
        onChange={(chosen) => editor.set({ speed: chosen })}
      />
      <Scrubber />
    </div>
  );
}
