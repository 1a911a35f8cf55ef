import { clamp } from '../level/geometry.ts';
import { LIMITS } from '../level/limits.ts';
import type { Editor } from './Editor.ts';
import { spanOf } from './preview.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

export function timeOf(editor: Editor): number {
  return editor.clock.getState().time;
}

export function seek(editor: Editor, time: number): void {
  editor.clock.setState({ time: clamp(time, 0, LIMITS.timelineSeconds) });
}

/** Pauses on the tick that is `ticks` from here. From between two ticks, one step reaches the next whole one. */
export function stepTicks(editor: Editor, ticks: number): void {
  const { tickRate } = editor.state.level;
  const now = timeOf(editor) * tickRate;
  const from = ticks > 0 ? Math.floor(now + 1e-6) : Math.ceil(now - 1e-6);
  editor.set({ playing: false });
  seek(editor, (from + ticks) / tickRate);
}

/** Whether the clock has anything to do: with no enemy to show it stands still, even in play. */
export function isRunning(editor: Editor): boolean {
  return editor.state.playing && spanOf(editor.state.level).seconds > 0;
}

/** Moves the clock on by real seconds. At the end of the level it starts over. */
export function advance(editor: Editor, realSeconds: number): void {
  const { level, speed } = editor.state;
  const { seconds, endless } = spanOf(level);
  const time = timeOf(editor) + realSeconds * speed;
  seek(editor, time < (endless ? LIMITS.timelineSeconds : seconds) ? time : 0);
}

export function autoplay(editor: Editor): void {
  if (editor.host.autoplay) editor.set({ playing: true });
}
