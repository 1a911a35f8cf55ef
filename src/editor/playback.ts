import { clamp } from '../level/geometry.ts';
import { LIMITS } from '../level/limits.ts';
import type { Editor } from './Editor.ts';
import { scheduleOf, type WaveSpan } from './schedule.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

export function timeOf(editor: Editor): number {
  return editor.clock.getState().time;
}

export function seek(editor: Editor, time: number): void {
  editor.clock.setState({ time: clamp(time, 0, LIMITS.timelineSeconds) });
}

/** Pauses on the tick nearest to a time. */
export function scrubTo(editor: Editor, time: number): void {
  const { tickRate } = editor.state.level;
  editor.set({ playing: false });
  seek(editor, Math.round(time * tickRate) / tickRate);
}

/** The last wave to have started. */
export function currentWave(editor: Editor): WaveSpan | undefined {
  const { waves } = scheduleOf(editor);
  return waves.findLast(({ start }) => start <= timeOf(editor) + 1e-6) ?? waves[0];
}

/** Pauses on the tick that is `ticks` from here. From between two ticks, one step reaches the next whole one. */
export function stepTicks(editor: Editor, ticks: number): void {
  const { tickRate } = editor.state.level;
  const now = timeOf(editor) * tickRate;
  const from = ticks > 0 ? Math.floor(now + 1e-6) : Math.ceil(now - 1e-6);
  editor.set({ playing: false });
  seek(editor, (from + ticks) / tickRate);
}

/** Whether the clock has anything to do: with no enemy to show it stands still, and so it does behind a game. */
export function isRunning(editor: Editor): boolean {
  return editor.state.playing && !editor.chrome.getState().playtesting && scheduleOf(editor).seconds > 0;
}

/** Moves the clock on by real seconds. At the end of the level, or of the looped wave, it starts over. */
export function advance(editor: Editor, realSeconds: number): void {
  const { speed, loopedWave } = editor.state;
  const { seconds, endless, waves } = scheduleOf(editor);
  const looped = waves.find(({ wave, start, end }) => wave.id === loopedWave && end > start);
  const { start, end } = looped ?? { start: 0, end: endless ? Infinity : seconds };
  const time = timeOf(editor) + realSeconds * speed;
  seek(editor, time >= start && time < Math.min(end, LIMITS.timelineSeconds) ? time : start);
}

export function autoplay(editor: Editor): void {
  if (editor.host.autoplay) editor.set({ playing: true });
}
