import { clamp } from '../level/geometry.ts';
import { selectedWave } from '../level/kinds/wave.ts';
import { LIMITS } from '../level/limits.ts';
import type { Editor } from './Editor.ts';
import { isDefended } from './plans.ts';
import { scheduleOf, type WaveSpan } from './schedule.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

export function timeOf(editor: Editor): number {
  return editor.clock.getState().time;
}

/** The tick in which the level ends. One that never ends has been shown as far as the playhead has come. */
export function lastTick(editor: Editor): number {
  const { seconds, endless } = scheduleOf(editor);
  return Math.ceil(Math.max(seconds, endless ? timeOf(editor) : 0) * editor.state.level.tickRate - 1e-6);
}

/** How far the playhead may go. Until a battle has been worked out, nobody knows when it ends. */
function latestTime(editor: Editor): number {
  const { state, figures } = editor;
  const isOpen = scheduleOf(editor).endless || (isDefended(state) && figures.battle.result.stale);
  return Math.min(isOpen ? Infinity : Math.max(0, lastTick(editor)) / state.level.tickRate, LIMITS.timelineSeconds);
}

function setTime(editor: Editor, time: number): void {
  editor.clock.setState({ time: clamp(time, 0, latestTime(editor)) });
}

function loopedSpan(editor: Editor): WaveSpan | undefined {
  return scheduleOf(editor).waves.find(({ wave, start, end }) => wave.id === editor.state.loopedWave && end > start);
}

/** Moves the playhead. A loop that it leaves goes along, to the wave that is there or else the next. */
export function seek(editor: Editor, time: number): void {
  setTime(editor, time);
  const [now, looped] = [timeOf(editor), loopedSpan(editor)];
  const isOn = ({ start, end }: WaveSpan): boolean => start <= now + 1e-6 && now < end;
  if (!looped || isOn(looped)) return;
  const waves = scheduleOf(editor).waves.filter(({ start, end }) => end > start);
  const chosen = waves.findLast(isOn) ?? waves.find(({ start }) => start > now) ?? waves.at(-1)!;
  editor.set({ loopedWave: chosen.wave.id });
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
  const { seconds, endless } = scheduleOf(editor);
  const { start, end } = loopedSpan(editor) ?? { start: 0, end: endless ? Infinity : seconds };
  const time = timeOf(editor) + realSeconds * editor.state.speed;
  setTime(editor, time >= start && time < Math.min(end, LIMITS.timelineSeconds) ? time : start);
}

/** Keeps the playhead inside a level that gets shorter, and a loop on the wave that was last selected. */
export function keepPlaybackInStep(editor: Editor): void {
  const pullBack = (): void => {
    // A drag may yet be taken back.
    if (timeOf(editor) > 0 && !editor.state.gesture && timeOf(editor) > latestTime(editor)) setTime(editor, Infinity);
  };
  editor.figures.battle.store.subscribe(pullBack);
  editor.store.subscribe((state, before) => {
    pullBack();
    const chosen = state.loopedWave !== null && state.selection !== before.selection && selectedWave(state);
    if (chosen && chosen.id !== state.loopedWave) editor.set({ loopedWave: chosen.id });
  });
}

export function autoplay(editor: Editor): void {
  if (editor.host.autoplay) editor.set({ playing: true });
}
