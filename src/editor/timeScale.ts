import { clamp } from '../level/geometry.ts';
import { LIMITS } from '../level/limits.ts';
import type { Editor } from './Editor.ts';
import { timeOf } from './playback.ts';
import { scheduleOf, type WaveSpan } from './schedule.ts';
import { showInDock } from './panels.ts';

const MOST_PIXELS_A_SECOND = 600;
/** Left to itself the timeline scrolls rather than make a wave narrower than `wave`, within these pixels a second. */
const LEGIBLE = { wave: 48, least: 4, most: 11 };
/** The waves' margins are read as one curve, so with them it shrinks further. */
const CHARTED_PIXELS_A_SECOND = 2;

/** In seconds. A long level would otherwise end in screens of nothing. */
const LONGEST_STEP = 120;

/** The seconds that a wave takes which has no time of its own. It needs room to say so. */
export const PARKED_SECONDS = 14;

/** Whether the preview never gets to a wave. The timeline lines such waves up after the last one that starts. */
export function isParked({ start }: WaveSpan): boolean {
  return start >= LIMITS.timelineSeconds;
}

/** The seconds that hold every wave and the playhead. They grow in steps, so that not every edit rescales them. */
export function timelineSeconds(editor: Editor): number {
  const { seconds, waves } = scheduleOf(editor);
  const lastStart = waves.findLast((span) => !isParked(span))?.start ?? 0;
  const queue = lastStart + (waves.filter(isParked).length + 0.5) * PARKED_SECONDS;
  // Groups with no path yet send nothing, but still need room.
  const sent =
    seconds > 0 ? seconds : waves.reduce((sum, { groups }) => sum + Math.min(60, groups[0]?.lastSpawn ?? 0), 0);
  const needed = Math.max(sent, queue, timeOf(editor));
  const stepped = 24 * 1.25 ** Math.max(0, Math.ceil(Math.log((needed * 1.04 + 1) / 24) / Math.log(1.25)));
  return Math.min(stepped, Math.ceil(needed / LONGEST_STEP + 0.1) * LONGEST_STEP);
}

function fittingScale(editor: Editor): number {
  return editor.chrome.getState().timelineWidth / timelineSeconds(editor);
}

function legibleScale(editor: Editor): number {
  const lengths = scheduleOf(editor).waves.flatMap(({ start, end }) => (end > start ? end - start : []));
  return clamp(Math.ceil(LEGIBLE.wave / Math.min(...lengths)), LEGIBLE.least, LEGIBLE.most);
}

/** Pixels a second. */
export function timeScaleOf(editor: Editor): number {
  const { timeScale, showsDifficulty } = editor.chrome.getState();
  if (timeScale === 'fit') return fittingScale(editor);
  return timeScale ?? Math.max(fittingScale(editor), showsDifficulty ? CHARTED_PIXELS_A_SECOND : legibleScale(editor));
}

export function zoomTimeline(editor: Editor, factor: number): void {
  showInDock(editor, 'timeline');
  editor.chrome.setState({
    timeScale: clamp(timeScaleOf(editor) * factor, fittingScale(editor) / 2, MOST_PIXELS_A_SECOND),
  });
}

export function fitTimeline(editor: Editor): void {
  showInDock(editor, 'timeline');
  editor.chrome.setState({ timeScale: 'fit' });
}

/** Keeps the scale still under a hand, until the function that it returns is called. */
export function holdTimeScale(editor: Editor): () => void {
  const { timeScale } = editor.chrome.getState();
  editor.chrome.setState({ timeScale: timeScaleOf(editor) });
  return () => editor.chrome.setState({ timeScale });
}
