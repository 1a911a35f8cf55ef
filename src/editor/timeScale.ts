import { clamp } from '../level/geometry.ts';
import type { Editor } from './Editor.ts';
import { scheduleOf } from './schedule.ts';
import { showInDock } from './panels.ts';

const MOST_PIXELS_A_SECOND = 600;
/** Left to itself the timeline scrolls rather than shrink clips past this. */
const LEGIBLE_PIXELS_A_SECOND = 11;
/** The waves' margins are read as one curve, so with them it shrinks further. */
const CHARTED_PIXELS_A_SECOND = 2;

/** The seconds that the timeline spans. It grows in steps, so that it does not rescale at every edit. */
export function timelineSeconds(editor: Editor): number {
  const { seconds, waves } = scheduleOf(editor);
  // Groups with no path yet send nothing, but still need room.
  const needed =
    seconds > 0 ? seconds : waves.reduce((sum, { groups }) => sum + Math.min(60, groups[0]?.lastSpawn ?? 0), 0);
  return 24 * 1.25 ** Math.max(0, Math.ceil(Math.log((needed * 1.04 + 1) / 24) / Math.log(1.25)));
}

function fittingScale(editor: Editor): number {
  return editor.chrome.getState().timelineWidth / timelineSeconds(editor);
}

/** Pixels a second. */
export function timeScaleOf(editor: Editor): number {
  const { timeScale, showsDifficulty } = editor.chrome.getState();
  return (
    timeScale ?? Math.max(fittingScale(editor), showsDifficulty ? CHARTED_PIXELS_A_SECOND : LEGIBLE_PIXELS_A_SECOND)
  );
}

export function zoomTimeline(editor: Editor, factor: number): void {
  showInDock(editor, 'timeline');
  editor.chrome.setState({
    timeScale: clamp(timeScaleOf(editor) * factor, fittingScale(editor) / 2, MOST_PIXELS_A_SECOND),
  });
}

export function fitTimeline(editor: Editor): void {
  showInDock(editor, 'timeline');
  editor.chrome.setState({ timeScale: fittingScale(editor) });
}
